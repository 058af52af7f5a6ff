import type { Page } from 'playwright-core'
import { startModelServer } from '../model-server'
import { inTurns, medians, ratiosOf, type Finding, type Suite } from '../finding'
import { launchBrowser, longestTaskMs } from '../growth/browser'
import { runCommand } from '../growth/command'
import { addConversation, dataFolderWith, turnMark } from '../growth/data-folder'
import { openConversation, openWindow } from '../growth/window'
import { prompts, shortAnswer } from '../work'

const sizes = { '100 messages': 100, '10,000 messages': 10_000 }
type Title = keyof typeof sizes
const longTaskMs = 50

async function opening(name: string, open: (title: Title) => Promise<number>): Promise<Finding> {
  const samples = await inTurns(
    { short: () => open('100 messages'), long: () => open('10,000 messages') },
    { warmUp: 2, rounds: 9 },
  )
  return {
    name: `10,000 messages against 100: ${name}`,
    detail: medians(samples),
    ratios: ratiosOf(samples.long, samples.short),
    target: { atMost: 1.5 },
  }
}

/** To the top again and again, so that earlier turns are loaded each time. */
function scrollUp(page: Page): Promise<void> {
  return page.evaluate(async () => {
    for (let count = 0; count < 8; count += 1) {
      const first = document.querySelector('[data-turn]')
      first?.closest('section')?.scrollTo({ top: 0 })
      while (document.querySelector('[data-turn]') === first) await new Promise(requestAnimationFrame)
    }
  })
}

async function type(page: Page): Promise<void> {
  await page.locator('#composer').focus()
  await page.keyboard.type('How many people work in each department? ', { delay: 20 })
}

export const suite: Suite = async function* (): AsyncIterable<Finding> {
  const ids = new Map<string, string>()
  const home = await dataFolderWith(async (core) => {
    for (const [title, size] of Object.entries(sizes))
      ids.set(title, await addConversation(core, title, size))
  })
  await using browser = await launchBrowser()
  await using cleanUp = new AsyncDisposableStack()
  const model = cleanUp.adopt(await startModelServer(), (server) => server.close())
  const env = { ...home, ...model.env }
  await using opened = await openWindow(browser, env)
  const { page } = opened

  const open = (title: Title): Promise<number> =>
    openConversation(page, title, turnMark(title, sizes[title] / 2))
  yield await opening('opening it in the window', open)

  await open('10,000 messages')
  for (const [name, act] of Object.entries({ Scrolling: scrollUp, Typing: type })) {
    const { longest } = await inTurns(
      { longest: () => longestTaskMs(browser, page, () => act(page)) },
      { warmUp: 0, rounds: 5 },
    )
    yield {
      name: `${name} in 10,000 messages: the longest task over ${longTaskMs} ms`,
      detail: `${medians({ longest })} of CPU; the worst round ${Math.max(...longest).toFixed(0)} ms`,
      ratios: longest.map((ms) => ms / longTaskMs),
      target: { atMost: 1 },
    }
  }

  yield await opening('one more turn by the command line, CPU', async (title) => {
    const args = ['ask', prompts.hello, '--conversation', ids.get(title) ?? '']
    return (await runCommand(args, env, shortAnswer)).cpuMs
  })
}
