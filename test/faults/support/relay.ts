import { createServer, request } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { listen } from '../../support/loopback'

/** Where a connection can drop: before the server has the request, before its answer, and within that answer. */
export const stages = ['request', 'answer', 'body']

/**
 * Stands before a server on loopback. `delivered` holds each request that the server got.
 * `reach(stage, request)` hears of each stage, and returns true to drop the connection there.
 */
export async function startRelay(target) {
  const relay = { delivered: [], reach: (_stage, _request) => false }
  const server = createServer(async (incoming, outgoing) => {
    const { method, url, headers } = incoming
    const drop = () => outgoing.destroy()
    const body = await buffer(incoming).catch(() => null)
    const seen = { method, url, body: String(body) }
    if (!body || relay.reach('request', seen)) return drop()

    relay.delivered.push(seen)
    const onward = request(new URL(url, target), { method, headers, agent: false }).on('error', drop)
    onward.end(body).on('response', (answer) => {
      outgoing.on('close', () => answer.destroy())
      if (outgoing.destroyed || relay.reach('answer', seen)) return (answer.destroy(), drop())
      outgoing.writeHead(answer.statusCode, answer.headers)
      answer.on('error', drop).once('readable', () => {
        if (relay.reach('body', seen)) outgoing.write(answer.read(3) ?? '', drop)
        else answer.pipe(outgoing)
      })
    })
  })
  const url = new URL(target)
  url.port = String(await listen(server))
  return Object.assign(relay, { url: url.href.replace(/\/$/, '') })
}
