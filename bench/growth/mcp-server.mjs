// An MCP server on standard input and output. With the argument `hang` it never answers.
import { createInterface } from 'node:readline'
import { setTimeout as sleep } from 'node:timers/promises'

const tool = (name) => ({
  name,
  description: `Reads the invented records of ${name}.`,
  inputSchema: { type: 'object', properties: { rows: { type: 'number' }, waitMs: { type: 'number' } } },
  annotations: { readOnlyHint: true },
})
const record = (_, id) => ({ id, name: `记录 ${id}`, note: '这是一条虚构的记录，用于测量。'.repeat(2) })

const answers = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'bench', version: '1' },
  }),
  'tools/list': () => ({
    tools: ['records', ...Array.from({ length: 14 }, (_, n) => `shelf_${n}`)].map(tool),
  }),
  async 'tools/call'({ arguments: { rows = 1, waitMs = 0 } }) {
    await sleep(waitMs)
    return { content: [{ type: 'text', text: JSON.stringify(Array.from({ length: rows }, record)) }] }
  },
}

createInterface({ input: process.stdin }).on('line', async (line) => {
  const { id, method, params } = JSON.parse(line)
  if (id === undefined || process.argv[2] === 'hang') return
  console.log(JSON.stringify({ jsonrpc: '2.0', id, result: (await answers[method]?.(params)) ?? {} }))
})
