import { onTestFinished } from 'vitest'
import { startStandIn } from '@main/demo/stand-in/server'
import { memoryStorage } from './memory-storage'
import { startApp } from './app'

/**
 * An app signed in to a stand-in as its administrator, with every request that it sends in `sent`.
 * `intercept(request, forward)` can be set to stand between the app and the backend.
 */
export async function startWithBackend(options = {}) {
  const storage = memoryStorage()
  const server = await startStandIn({ storage })
  onTestFinished(server.close)

  const wire = { sent: [], intercept: (_request, forward) => forward() }
  async function watchedFetch(url, init = {}) {
    const request = {
      url: String(url),
      method: init.method ?? 'GET',
      headers: new Headers(init.headers),
      body: init.body,
    }
    wire.sent.push(request)
    return request.url.startsWith(server.url)
      ? wire.intercept(request, () => fetch(url, init))
      : fetch(url, init)
  }
  const app = await startApp({ demo: false, hasWindow: true, fetch: watchedFetch, ...options })
  await app.signIn(server)

  const writes = () =>
    wire.sent.filter(({ url, method }) => method !== 'GET' && url.startsWith(`${server.url}/system`))
  return { app, server, storage, wire, writes }
}

export const notice = { notice_title: '周五 18:00 机房停电', notice_content: '请提前保存工作。' }

/** The rows of a call's table. */
export const rowsOf = (call) => call.result.blocks.find(({ kind }) => kind === 'table').rows
