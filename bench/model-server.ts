import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { prompts, replyChunks, shortAnswer, toolSteps } from './work'

export interface Request {
  readonly messages: readonly { role: string; content: unknown }[]
  readonly tools?: readonly { function: { name: string } }[]
}

export interface ModelServer {
  readonly env: Record<string, string>
  /** Hears each request. */
  listener?: (request: Request) => void
  close(): void
}

function event(choices: object[], usage?: object): string {
  return `data: ${JSON.stringify({ id: 'c', object: 'chat.completion.chunk', created: 1, model: 'bench', choices, usage })}\n\n`
}

const delta = (fields: object): string => event([{ index: 0, delta: fields, finish_reason: null }])
const ending = (reason: string): string =>
  `${event([{ index: 0, delta: {}, finish_reason: reason }])}${event([], { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 })}data: [DONE]\n\n`
const longReply =
  delta({ role: 'assistant', content: '' }) +
  replyChunks.map((content) => delta({ content })).join('') +
  ending('stop')

const say = (content: string): string => delta({ role: 'assistant', content }) + ending('stop')

function call(id: string, name: string, args: object): string {
  const called = { index: 0, id, type: 'function', function: { name, arguments: JSON.stringify(args) } }
  return delta({ role: 'assistant', tool_calls: [called] }) + ending('tool_calls')
}

/** Like a real model, it calls only what it was offered, and searches for a tool that it was not. */
function replyTo({ messages, tools = [] }: Request): string {
  const asked = messages.findLastIndex(({ role }) => role === 'user')
  const prompt = JSON.stringify(messages[asked]?.content)
  if (prompt.includes(prompts.chunks)) return longReply
  if (!prompt.includes(prompts.steps)) return say(shortAnswer)

  const results = messages.slice(asked).filter(({ role }) => role === 'tool')
  const step = results.filter(({ content }) => /Record \d/.test(JSON.stringify(content))).length
  if (step === toolSteps) return say(shortAnswer)
  const id = `call_${results.length}`
  const name = `look_up_${step * 10}`
  const isOffered = tools.some((tool) => tool.function.name === name)
  return isOffered ? call(id, name, { id: String(step) }) : call(id, 'find_tools', { query: name })
}

/** LangGraph takes replies with the same id for one. */
const withId = (reply: string): string => reply.replaceAll('"id":"c"', `"id":"${randomUUID()}"`)

/** An OpenAI-compatible server on loopback that answers at once. */
export async function startModelServer(): Promise<ModelServer> {
  const server = createServer(async (request, response) => {
    if (request.method !== 'POST') return void response.end('{"data":[]}')
    const body = JSON.parse(await text(request)) as Request
    model.listener?.(body)
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(withId(replyTo(body)))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const model: ModelServer = {
    env: {
      OPENAI_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
      OPENAI_API_KEY: 'sk-invented-for-the-benchmark',
      DESKHAND_MODEL: 'bench',
    },
    close: () => void server.close().closeAllConnections(),
  }
  return model
}
