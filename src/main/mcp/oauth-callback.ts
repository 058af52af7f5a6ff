import { randomUUID } from 'node:crypto'
import type { RequestListener } from 'node:http'
import { listenOnLoopback, type Loopback } from '@main/loopback'

export interface Callback extends Loopback {
  readonly url: string
  readonly state: string
  code(): Promise<string>
}

/** Where the browser comes back to after a sign-in: on the port of the last one, if that is free. */
export async function listenForCallback(port: number, signal: AbortSignal): Promise<Callback> {
  const state = randomUUID()
  const { promise: answer, resolve: finish } = Promise.withResolvers<URLSearchParams>()
  const giveUp = (): void => finish(new URLSearchParams({ error: 'the browser did not come back' }))
  if (signal.aborted) giveUp()
  signal.addEventListener('abort', giveUp)

  const listener: RequestListener = (request, response) => {
    const query = new URLSearchParams(request.url?.split('?')[1])
    const ours = query.get('state') === state
    response.writeHead(ours ? 200 : 400, { 'content-type': 'text/plain; charset=utf-8' })
    if (!ours) response.end('这不是正在进行的登录。\nThis is not the sign-in that is under way.')
    else
      response.end('可以关闭此页，回到 Deskhand。\nYou can close this page and return to Deskhand.', () =>
        finish(query),
      )
  }
  const loopback = await listenOnLoopback(port, listener).catch(() => listenOnLoopback(0, listener))
  return {
    ...loopback,
    url: `http://127.0.0.1:${loopback.port}/callback`,
    state,
    async code() {
      const query = await answer
      const code = query.get('code')
      if (!code) throw new Error(query.get('error_description') ?? query.get('error') ?? 'no code')
      return code
    },
  }
}
