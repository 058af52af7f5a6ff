import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { Readable } from 'node:stream'
import type { Browser, Page } from 'playwright-core'
import { newPage } from './browser'
import { onlyWith, probedCommand, type Env, type Usage } from './command'

export interface AppWindow extends AsyncDisposable {
  readonly page: Page
  /** From starting the process until the window takes typing and has listed the conversations. */
  readonly startUpMs: number
  /** Of the core's process, after a collection. */
  coreMemory(): Promise<NodeJS.MemoryUsage>
  coreUsage(): Promise<Usage>
}

/** The shipped browser host. */
export async function openWindow(browser: Browser, env: Env, ...flags: string[]): Promise<AppWindow> {
  const page = await newPage(browser)
  const start = performance.now()
  const host = spawn(
    process.execPath,
    ['--expose-gc', ...probedCommand, '--browser', '--no-open', ...flags],
    {
      env: onlyWith(env),
      stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
    },
  )
  const exited = once(host, 'exit')
  async function close(): Promise<void> {
    await page.context().close()
    if (host.connected) host.disconnect()
    host.kill()
    await exited
  }
  async function probe<Answer>(question: string): Promise<Answer> {
    host.send(question)
    return (await once(host, 'message'))[0]
  }

  try {
    const printed = await Promise.race([once(host.stdout as Readable, 'data'), exited])
    await page.goto(String(printed[0]).trim(), { waitUntil: 'commit' })
    await page.waitForFunction(
      () => document.querySelector('#composer') && document.querySelector('nav h2, nav p'),
    )
  } catch (error) {
    await close()
    throw error
  }
  return {
    page,
    startUpMs: performance.now() - start,
    coreMemory: () => probe('memory'),
    coreUsage: () => probe('usage'),
    [Symbol.asyncDispose]: close,
  }
}

/** Milliseconds from a click on a conversation in the list, with none open, to the frame that shows `text`. */
export async function openConversation(page: Page, title: string, text: string): Promise<number> {
  await page.getByRole('button', { name: '新对话' }).first().click()
  await page.locator('[data-turn]').first().waitFor({ state: 'detached' })
  return page.evaluate(
    async (wanted) => {
      const buttons = [...document.querySelectorAll<HTMLElement>('nav button')]
      const button = buttons.find(({ textContent }) => textContent === wanted.title)
      if (!button) throw new Error(`${wanted.title} is not listed.`)
      const start = performance.now()
      button.click()
      do await new Promise(requestAnimationFrame)
      while (!document.querySelector('main')?.textContent.includes(wanted.text))
      await new Promise((painted) => setTimeout(painted))
      return performance.now() - start
    },
    { title, text },
  )
}

/** Sends a message, and waits until the last turn has ended and shows `answer`. */
export async function say(page: Page, text: string, answer: string): Promise<void> {
  await page.evaluate(() => document.querySelector<HTMLElement>('#composer')?.focus())
  await page.keyboard.insertText(text)
  await page.keyboard.press('Enter')
  await page.waitForFunction(
    (expected) => {
      const turn = [...document.querySelectorAll('[data-turn]')].at(-1)
      return turn?.ariaBusy === 'false' && turn.textContent.includes(expected)
    },
    answer,
    { polling: 20 },
  )
}
