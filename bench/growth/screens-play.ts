import { cpSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Browser, Page } from 'playwright-core'
import { scratchFolder } from '../stored'
import { mainThreadMs } from './browser'
import type { Env } from './command'
import { openWindow } from './window'

export interface Act {
  /** One with no name only leads to the next, and is not timed. */
  readonly name?: string
  /** Its work is by nature in step with the size. */
  readonly perRow?: boolean
  readonly run: (page: Page, size: number) => Promise<unknown>
}

export interface Scene {
  readonly name: string
  readonly sizes: readonly [small: number, large: number]
  readonly unit: string
  readonly fill: (size: number) => Promise<Env>
  readonly acts: readonly Act[]
}

/** Milliseconds of CPU. */
export interface Cost {
  readonly window: number
  readonly core: number
}

/** Longer than any pause that the window makes before it asks the core. */
const quietMs = 300

// Playwright's own locators walk the page on its main thread, which would be most of what is measured.

/** Clicks the first control whose text or label starts with `name`, once there is one. */
export async function press(page: Page, name: string): Promise<void> {
  await page.waitForFunction(
    (start) => {
      const control = [...document.querySelectorAll<HTMLElement>('button:enabled, label')].find((one) =>
        (one.ariaLabel ?? one.textContent).startsWith(start),
      )
      control?.dispatchEvent(new MouseEvent('mousedown', { bubbles: true }))
      control?.click()
      return control !== undefined
    },
    name,
    { polling: 100 },
  )
}

export async function see(page: Page, text: string): Promise<void> {
  await page.waitForFunction((wanted) => document.body.textContent.includes(wanted), text, { polling: 250 })
}

export async function typeInto(page: Page, selector: string, text: string): Promise<void> {
  await page.evaluate((css) => document.querySelector<HTMLElement>(css)?.focus(), selector)
  await page.keyboard.type(text)
}

/** Plays the scene in a new window, on a copy of the data folder. */
export async function play(
  browser: Browser,
  { acts }: Scene,
  size: number,
  env: Env,
): Promise<Map<string, Cost>> {
  const home = scratchFolder()
  cpSync(env.DESKHAND_HOME ?? '', home, { recursive: true })
  await using opened = await openWindow(browser, { ...env, DESKHAND_HOME: home }, '--demo')
  const { page, coreUsage } = opened

  let asking = 0
  page.on('request', () => (asking += 1))
  page.on('requestfinished', () => (asking = Math.max(0, asking - 1)))
  async function settle(): Promise<void> {
    do {
      await sleep(quietMs)
      await page.evaluate(() => new Promise((idle) => requestIdleCallback(idle)))
    } while (asking > 0)
  }

  const costs = new Map<string, Cost>()
  await settle()
  for (const { name, run } of acts) {
    const before = await coreUsage()
    const window = await mainThreadMs(page, () => run(page, size).then(settle))
    if (name) costs.set(name, { window, core: (await coreUsage()).cpuMs - before.cpuMs })
  }
  return costs
}
