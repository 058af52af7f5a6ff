import { once } from 'node:events'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { openDatabase } from '@main/store/open'

export const notice = ['create_notice', { notice_title: '停电', notice_content: '请提前保存工作。' }]

export const traceOf = (app, { turn }) => app.api('trace.get', { turnId: turn.id })

/** The request of each step, as it is kept. */
export async function requestsOf(app, ...ends) {
  const bodies = []
  for (const end of ends) {
    for (const { kind, id } of (await traceOf(app, end)).spans)
      if (kind === 'step') bodies.push(await app.api('trace.request', { spanId: id }))
  }
  return bodies
}

/** A `fetch` that keeps the very text of each request to the model. */
export function wiretap() {
  const sent = []
  const tapped = (url, init) => {
    if (String(url).endsWith('/chat/completions')) sent.push(init.body)
    return fetch(url, init)
  }
  return { sent, fetch: tapped }
}

export async function query(app, text) {
  const db = await openDatabase(app.dataFolder)
  return db.all(text).finally(() => db.close())
}

/** Protobuf holds strings as they are, so a test can look for them in `text`. */
export async function startCollector() {
  const received = []
  const collector = {
    received,
    status: 200,
    headers: {},
    text: (path) =>
      received
        .filter(({ url }) => !path || url === path)
        .map(({ body }) => body)
        .join(),
  }
  const server = createServer(async (request, response) => {
    received.push({ url: request.url, headers: request.headers, body: String(await buffer(request)) })
    response.writeHead(collector.status, collector.headers).end()
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const close = () => void server.close().closeAllConnections()
  onTestFinished(close)
  return Object.assign(collector, { endpoint: `http://127.0.0.1:${server.address().port}`, close })
}
