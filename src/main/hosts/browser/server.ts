import { randomBytes } from 'node:crypto'
import { getRequestListener } from '@hono/node-server'
import { Hono } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { z } from 'zod'
import type { Bridge, Reply } from '@shared/contract'
import { httpPaths } from '@shared/contract/transport'
import { phrase, type Phrase } from '@shared/phrase'
import { sha256 } from '@main/hash'
import { listenOnLoopback } from '@main/loopback'
import { pages } from '../pages'
import { EventLog } from './event-log'
import { eventStream } from './event-stream'

export interface WindowServer {
  /** Holds this launch's token. */
  readonly address: string
  /** Leads to `address` once. A browser is started with this one, because others can read its command line. */
  readonly oneTimeAddress: string
  openWindows(): number
  close(): Promise<void>
}

const maxBodyMegabytes = 300
const invocationSchema = z.object({ route: z.string(), input: z.unknown().optional() })

const notThisLaunch = phrase(
  '这个页面不属于正在运行的 Deskhand。请打开它启动时给出的完整地址。',
  'This page does not belong to the running Deskhand. Open the whole address that it printed when it started.',
)
const notAnInvocation = phrase(
  '请求不是 {route, input} 形式的 JSON。',
  'The request is not JSON of the form {route, input}.',
)
const tooLarge = phrase(
  `请求超过了 ${maxBodyMegabytes} MB。请分几次发送。`,
  `The request is over ${maxBodyMegabytes} MB. Send it in parts.`,
)

function refusal(status: number, code: string, message: Phrase): Response {
  return Response.json({ ok: false, problem: { code, message } } satisfies Reply, { status })
}

const newSecret = (): string => randomBytes(24).toString('base64url')

/** Serves the renderer and the contract on loopback, to the holder of a fresh token. */
export async function serveWindow(bridge: Bridge, rendererFolder: string): Promise<WindowServer> {
  const listener = getRequestListener((request) => site.fetch(request), { overrideGlobalObjects: false })
  const server = await listenOnLoopback(0, listener)
  const host = `127.0.0.1:${server.port}`
  const origin = `http://${host}`
  const token = newSecret()
  const address = `${origin}/#token=${token}`
  const ticket = newSecret()
  const unusedTickets = new Set([ticket])

  const log = new EventLog()
  const unsubscribe = bridge.subscribe((event) => log.add(event))

  const site: Hono = new Hono()
    // Host stops a site whose name was pointed at loopback, and Origin stops any other page.
    .use(async ({ req }, next) =>
      req.header('host') === host && (req.header('origin') ?? origin) === origin
        ? next()
        : refusal(403, 'forbidden', notThisLaunch),
    )
    .use('/api/*', async ({ req }, next) => {
      // An EventSource cannot send a header. Comparing hashes gives away nothing by its timing.
      const given =
        req.path === httpPaths.events ? req.query('token') : req.header('authorization')?.split(' ')[1]
      return sha256(given ?? '') === sha256(token) ? next() : refusal(401, 'forbidden', notThisLaunch)
    })
    .get(httpPaths.events, ({ req }) => eventStream(log, req.header('last-event-id')))
    .post(
      httpPaths.invoke,
      bodyLimit({ maxSize: maxBodyMegabytes * 2 ** 20, onError: () => refusal(413, 'too_large', tooLarge) }),
      async ({ req }) => {
        const { data } = invocationSchema.safeParse(await req.json().catch(() => null))
        if (!data) return refusal(400, 'bad_input', notAnInvocation)
        return Response.json(await bridge.invoke(data.route, data.input))
      },
    )
    .get('/open/:ticket', (context) =>
      context.redirect(unusedTickets.delete(context.req.param('ticket')) ? address : origin),
    )
    .route('/', pages(rendererFolder))

  return {
    address,
    oneTimeAddress: `${origin}/open/${ticket}`,
    openWindows: () => log.followers,
    async close() {
      unsubscribe()
      await server.close()
    },
  }
}
