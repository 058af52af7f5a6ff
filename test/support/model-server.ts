import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

/**
 * A reply is text, or `{ text, reasoning, calls: [[name, arguments], ...], finish }`, where arguments given as a
 * string are sent as they are. `{ status, body }` is a refusal, and `{ text, hang: true }` never ends.
 * A function gets the request's body and returns a reply, or a promise of one.
 */
function streamReply(response, reply, callNumber) {
  const send = (chunk) => response.write(`data: ${JSON.stringify(chunk)}\n\n`)
  const delta = (fields, finish = null) =>
    send({ choices: [{ index: 0, delta: fields, finish_reason: finish }] })
  const calls = reply.calls ?? []

  response.writeHead(200, { 'content-type': 'text/event-stream' })
  if (reply.reasoning) delta({ reasoning_content: reply.reasoning })
  for (const piece of reply.text?.match(/[^]{1,8}/gu) ?? []) delta({ content: piece })
  calls.forEach(([name, args = {}], index) => {
    const text = typeof args === 'string' ? args : JSON.stringify(args)
    delta({
      tool_calls: [
        { index, id: `call_${callNumber}_${index}`, type: 'function', function: { name, arguments: text } },
      ],
    })
  })
  if (reply.hang) return
  delta({}, reply.finish ?? (calls.length > 0 ? 'tool_calls' : 'stop'))
  send({ choices: [], usage: { prompt_tokens: 100, completion_tokens: 10 } })
  response.end('data: [DONE]\n\n')
}

/** An OpenAI-compatible server on loopback that plays the queued replies, and then `otherwise`. */
export async function startModelServer(...replies) {
  const model = {
    /** The body of each request, with its `headers`. */
    requests: [],
    otherwise: 'Done.',
    queue: (...more) => void replies.push(...more),
    /** The text of each tool result in the latest request. */
    results: () =>
      model.requests
        .at(-1)
        .messages.filter(({ role }) => role === 'tool')
        .map(({ content }) => content),
    /** The names of the tools that a request offered. */
    offered: (index = -1) => (model.requests.at(index).tools ?? []).map((tool) => tool.function.name),
    close() {
      server.closeAllConnections()
      return new Promise((resolve) => server.close(resolve))
    },
  }
  const server = createServer(async (request, response) => {
    if (request.method !== 'POST') {
      return response
        .writeHead(200, { 'content-type': 'application/json' })
        .end('{"data":[{"id":"test-model"}]}')
    }
    const body = await json(request)
    const number = model.requests.push({ ...body, headers: request.headers })
    const next = replies.shift() ?? model.otherwise
    const reply = typeof next === 'function' ? await next(body) : next
    if (reply.status) {
      return response
        .writeHead(reply.status, { 'content-type': 'application/json' })
        .end(JSON.stringify(reply.body))
    }
    streamReply(response, typeof reply === 'string' ? { text: reply } : reply, number)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  const url = `http://127.0.0.1:${server.address().port}/v1`
  const env = {
    OPENAI_BASE_URL: url,
    OPENAI_API_KEY: 'sk-invented-for-tests-0123',
    DESKHAND_MODEL: 'test-model',
  }
  return Object.assign(model, { url, env })
}
