import { getRequestListener } from '@hono/node-server'
import { listenOnLoopback } from '../../loopback'
import { createRouter } from './router'
import { clientId } from './sessions'
import { createState, type Settings } from './state'

export interface StandInOptions extends Settings {
  /** A prefix such as `/prod-api`, as the stock nginx adds one. */
  basePath?: string
  port?: number
}

export interface StandIn {
  /** The backend's address, with `basePath` and no final slash. */
  url: string
  /** Base64 SPKI, for request encryption. */
  publicKey: string
  clientId: string
  captchaAnswer(uuid: string): string | undefined
  expireTokens(): void
  close(): Promise<void>
}

/** Serves the demo company on loopback, over the wire contract of RuoYi-Vue-Plus. */
export async function startStandIn(options: StandInOptions): Promise<StandIn> {
  const basePath = (options.basePath ?? '').replace(/^\/*/, '/').replace(/\/+$/, '')
  const state = createState(options)
  const router = createRouter(state, basePath)
  // The stand-in shares its process with the app, whose Request and Response must stay the real ones.
  const listener = getRequestListener(router.fetch, { overrideGlobalObjects: false })
  const server = await listenOnLoopback(options.port ?? 0, listener)

  return {
    url: `http://127.0.0.1:${server.port}${basePath}`,
    publicKey: state.requestKey.publicKey,
    clientId,
    captchaAnswer: (uuid) => state.captchas?.get(uuid),
    expireTokens: () => state.sessions.end(() => true),
    close() {
      state.push.closeAll()
      return server.close()
    },
  }
}
