import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Env } from './command'

const charactersPerChunk = 4
const chunksAtOnce = 25
const pauseMs = 10

const chunk = (delta: object, reason: string | null = null): string =>
  `data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason: reason }] })}\n\n`

/** A model that writes one reply at a steady pace, so that a longer one is also drawn more often. */
export async function startPacedModel(reply: string): Promise<{ env: Env; close(): void }> {
  const chunks = (reply.match(new RegExp(`[^]{1,${charactersPerChunk}}`, 'gu')) ?? []).map((content) =>
    chunk({ content }),
  )
  const server = createServer(async (request, response) => {
    if (request.method !== 'POST') return void response.end('{"data":[]}')
    const { tools } = JSON.parse(String(Buffer.concat(await request.toArray()))) as { tools?: unknown }
    // A request with no tools asks for a title.
    const written = tools ? chunks : [chunk({ content: 'Title' })]
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    for (let start = 0; start < written.length; start += chunksAtOnce) {
      response.write(written.slice(start, start + chunksAtOnce).join(''))
      await sleep(pauseMs)
    }
    response.end(`${chunk({}, 'stop')}data: [DONE]\n\n`)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return {
    env: {
      OPENAI_BASE_URL: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
      OPENAI_API_KEY: 'sk-invented-for-the-benchmark',
      DESKHAND_MODEL: 'bench',
    },
    close: () => void server.close().closeAllConnections(),
  }
}
