import type { Page } from 'playwright-core'
import { inTurns, medians, ratiosOf, type Finding, type Suite } from '../finding'
import { launchBrowser } from '../growth/browser'
import { addConversation, startCore, type Core } from '../growth/data-folder'
import { Prose } from '../growth/prose'
import { cpuTimed } from '../growth/timed'
import { openWindow } from '../growth/window'

const instantMs = 100
const queries = {
  'one common character': '的',
  'a common word': '报销',
  'two common words': '合同 invoice',
  'a rare phrase of common words': '机房停电通知',
  'a number': '31415',
  'a word that is nowhere': '团建',
}

/** Counts every match, as a list that is ranked or paged must. The other scan stops at the newest 50. */
function scans({ db }: Core, query: string): Record<'scan' | 'scan to 50 hits', () => Promise<number>> {
  const terms = query.split(' ')
  const matching = `FROM messages WHERE ${terms.map(() => 'text LIKE ?').join(' AND ')}`
  const scan = (sql: string) => () => cpuTimed(() => db.all(sql, ...terms.map((term) => `%${term}%`)))
  return {
    scan: scan(`SELECT count(*) ${matching}`),
    'scan to 50 hits': scan(`SELECT text ${matching} ORDER BY sequence DESC LIMIT 50`),
  }
}

/** From the words reaching the search box to the frame that lists a hit. */
async function searchInWindow(page: Page, query: string): Promise<number> {
  await page.keyboard.press('Control+K')
  await page.getByRole('dialog').getByRole('option').first().waitFor()
  const ms = await page.evaluate(async (text) => {
    const start = performance.now()
    document.execCommand('insertText', false, text)
    do await new Promise(requestAnimationFrame)
    while (!document.querySelector('[role=listbox]')?.textContent.includes(text))
    await new Promise((painted) => setTimeout(painted))
    return performance.now() - start
  }, query)
  await page.keyboard.press('Escape')
  await page.getByRole('dialog').waitFor({ state: 'detached' })
  return ms
}

export const suite: Suite = async function* (): AsyncIterable<Finding> {
  await using core = await startCore()
  const prose = new Prose()
  for (let count = 0; count < 500; count += 1) await addConversation(core, `对话 ${count}`, 200, prose)

  for (const [kind, query] of Object.entries(queries)) {
    const search = (): Promise<number> => cpuTimed(() => core.api('conversation.search', { query }))
    const samples = await inTurns({ search, ...scans(core, query) }, { warmUp: 1, rounds: 5 })
    yield {
      name: `Searching 100,000 messages for ${kind}, CPU against a scan’s`,
      detail: medians(samples),
      ratios: ratiosOf(samples.scan, samples.search),
      target: { atLeast: 10 },
    }
  }

  await using browser = await launchBrowser()
  await using opened = await openWindow(browser, { DESKHAND_HOME: core.dataFolder })
  const { page } = opened
  const samples = await inTurns(
    {
      common: () => searchInWindow(page, queries['a common word']),
      rare: () => searchInWindow(page, queries['a rare phrase of common words']),
    },
    { warmUp: 1, rounds: 5 },
  )
  yield {
    name: `Searching them in the window: the slower search over ${instantMs} ms`,
    detail: medians(samples),
    ratios: samples.rare.map((ms, round) => Math.max(ms, samples.common[round] ?? NaN) / instantMs),
    target: { atMost: 1 },
  }
}
