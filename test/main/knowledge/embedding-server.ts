import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'
import { listen } from '../../support/loopback'

const topics = [/病|ill/, /年假|holiday/, /./]

/** A model with one dimension for each topic. It answers in reverse order, as a server may. */
export async function startEmbeddingServer() {
  const state = { inputs: [], down: false }
  const server = createServer(async (request, response) => {
    if (request.method !== 'POST' || state.down) return response.writeHead(503).end()
    const { input } = await json(request)
    state.inputs.push(...input)
    const data = input.map((text, index) => ({
      index,
      embedding: topics.map((topic) => Number(topic.test(text))),
    }))
    response.end(JSON.stringify({ data: data.reverse() }))
  })
  return Object.assign(state, { baseUrl: `http://127.0.0.1:${await listen(server)}/v1` })
}
