export const tool = (name, more = {}) => ({
  name,
  description: `The tool ${name}`,
  inputSchema: { type: 'object' },
  ...more,
})
export const text = (value) => ({ content: [{ type: 'text', text: value }] })
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms))

/**
 * A server that speaks raw JSON-RPC, so that it can break the rules. `script` may hold `tools`, `pages` (by cursor,
 * `first` for none), `capabilities`, `refuse` (an error for initialize), `mute`, `doing` (the words of its progress)
 * and `question` (asked in place of a call's own). What a call does is in its
 * arguments: `result`, `error`, `size`, `hang`, `progress`, `ask`, `retool`, or whatever `act` makes of them.
 */
export function fakeServer(script, act = () => undefined) {
  let tools = script.tools ?? [tool('act')]
  const questions = new Map()

  async function call({ arguments: args, _meta }, send) {
    const acted = await act(args)
    if (acted) return acted
    for (let step = 1; step <= (args.progress ?? 0); step++) {
      await pause(300)
      const params = {
        progressToken: _meta.progressToken,
        progress: step,
        total: args.progress,
        message: script.doing ?? 'Working',
      }
      send({ method: 'notifications/progress', params })
    }
    if (args.hang) await new Promise(() => {})
    if (args.error) throw args.error
    if (args.retool) {
      tools = args.retool
      send({ method: 'notifications/tools/list_changed' })
    }
    if (args.ask) {
      send({ id: 'question', method: 'elicitation/create', params: script.question ?? args.ask })
      return text(JSON.stringify(await new Promise((resolve) => questions.set('question', resolve))))
    }
    return args.result ?? text(args.size ? 'x'.repeat(args.size) : JSON.stringify(args))
  }

  async function answer({ method, params }, send) {
    if (method === 'initialize') {
      if (script.mute) await new Promise(() => {})
      if (script.refuse) throw script.refuse
      const capabilities = script.capabilities ?? { tools: {} }
      return { protocolVersion: '2025-11-25', capabilities, serverInfo: { name: 'fake', version: '1' } }
    }
    if (method === 'tools/list') return script.pages?.[params?.cursor ?? 'first'] ?? { tools }
    if (method === 'tools/call') return call(params, send)
    throw { code: -32601, message: 'Method not found' }
  }

  return async (message, write) => {
    const send = (body) => write({ jsonrpc: '2.0', ...body })
    if (!message.method) return questions.get(message.id)?.(message.result)
    if (message.id === undefined) return
    await answer(message, send).then(
      (result) => send({ id: message.id, result }),
      (error) => send({ id: message.id, error }),
    )
  }
}
