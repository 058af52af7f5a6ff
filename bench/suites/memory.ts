import { startModelServer } from '../../test/support/model-server'
import type { Finding, Suite } from '../finding'
import { launchBrowser, pageHeapMb } from '../growth/browser'
import { dataFolderWith } from '../growth/data-folder'
import { Prose } from '../growth/prose'
import { openWindow, say } from '../growth/window'
import type { Request } from '../model-server'

const turns = { early: 50, late: 500 }

/** One conversation with the demo company, typed into the window. Every fifth turn reads a page of people. */
export const suite: Suite = async function* (): AsyncIterable<Finding> {
  const prose = new Prose()
  const home = await dataFolderWith(
    ({ api }) => api('resourceSet.setDefault', { resources: ['tool:search_user'] }),
    { demo: true },
  )
  await using browser = await launchBrowser()
  await using cleanUp = new AsyncDisposableStack()
  const model = cleanUp.adopt(await startModelServer(), (server) => server.close())
  let turn = 0
  model.otherwise = ({ messages, tools }: Request) => {
    model.requests.length = 0
    if (!tools) return prose.sentence()
    const reads = turn % 5 === 0 && messages.at(-1)?.role === 'user'
    return reads ? { calls: [['search_user', {}]] } : `${prose.answer()}\n\n答 ${turn}。`
  }
  await using opened = await openWindow(browser, { ...home, ...model.env }, '--demo')
  const { page, coreMemory } = opened

  async function memoryAfter(count: number): Promise<Record<string, number>> {
    while (turn < count) await say(page, prose.sentence(), `答 ${(turn += 1)}。`)
    await page.getByRole('table', { name: '查找用户' }).last().waitFor()
    const { heapUsed, external, rss } = await coreMemory()
    return {
      'the core’s heap': (heapUsed + external) / 2 ** 20,
      'the core’s resident set': rss / 2 ** 20,
      'the window’s heap': await pageHeapMb(page),
    }
  }

  const [early, late] = [await memoryAfter(turns.early), await memoryAfter(turns.late)]
  for (const [name, before] of Object.entries(early)) {
    const after = late[name] ?? NaN
    yield {
      name: `Memory after ${turns.late} turns against ${turns.early}: ${name}`,
      detail: `${before.toFixed(1)} MB, then ${after.toFixed(1)} MB`,
      ratios: [after / before],
      target: { atMost: 1.2 },
    }
  }
}
