import { setTimeout as sleep } from 'node:timers/promises'
import { z } from 'zod'
import { verbatim } from '@shared/phrase'
import { defineRead } from '@main/tools/define-tool'
import { startModelServer } from '../../test/support/model-server'
import { inTurns, medians, type Finding, type Suite } from '../finding'
import { addMcpServer, allowMcpTool, startCore } from '../growth/data-folder'
import { timed } from '../growth/timed'

const waitMs = 200

const slowRead = defineRead({
  name: 'slow_read',
  title: verbatim('slow_read'),
  description: 'Reads slowly.',
  arguments: { rows: z.number(), waitMs: z.number() },
  run: (args) => sleep(args.waitMs, { text: `${args.rows} rows`, blocks: [] }),
})

/** The whole turn: the step that makes five calls, the calls, and the step that answers. */
export const suite: Suite = async function* (): AsyncIterable<Finding> {
  await using cleanUp = new AsyncDisposableStack()
  const model = cleanUp.adopt(await startModelServer(), (server) => server.close())
  await using core = await startCore({ env: model.env, tools: [slowRead] })
  const { api } = core

  async function turnWith(tool: string): Promise<number> {
    const resources = [`tool:${tool}`]
    const { id: conversationId } = await api('conversation.create', { title: 'Bench', resources })
    model.queue({ calls: [1, 2, 3, 4, 5].map((rows) => [tool, { rows, waitMs }]) })
    return timed(async () => {
      await api('turn.send', { conversationId, text: 'Read five.' })
      const { calls } = await api('turn.outcome', { conversationId })
      if (calls.filter(({ status }) => status === 'done').length !== 5)
        throw new Error(`${tool} did not run.`)
    })
  }

  await addMcpServer(core, 'slow')
  const tools = { 'built-in': slowRead.name, 'allowed MCP': await allowMcpTool(core, 'slow', 'records') }
  for (const [kind, tool] of Object.entries(tools)) {
    const samples = await inTurns({ turn: () => turnWith(tool) }, { warmUp: 2, rounds: 9 })
    yield {
      name: `Five ${kind} reads of ${waitMs} ms, over the time of one`,
      detail: medians(samples),
      ratios: samples.turn.map((ms) => ms / waitMs),
      target: { atMost: 1.25 },
    }
  }
}
