import type { AppEvent } from '../events'
import { phrase } from '../phrase'
import type { Bridge, Reply } from '.'
import { httpPaths } from './transport'

const tokenKey = 'deskhand-token'

const hostGone: Reply = {
  ok: false,
  problem: {
    code: 'host_gone',
    message: phrase(
      '无法连接 Deskhand，它可能已经退出。请重新启动 Deskhand，并使用它新打开的窗口。',
      'Deskhand cannot be reached, and may have quit. Start it again, and use the window that it opens.',
    ),
  },
}

/** Moves the launch's token from the address to this tab's storage, where a reload finds it. */
function takeToken(): string {
  const token = new URLSearchParams(location.hash.slice(1)).get('token')
  if (token) {
    sessionStorage.setItem(tokenKey, token)
    history.replaceState(null, '', location.pathname)
  }
  return sessionStorage.getItem(tokenKey) ?? ''
}

/** The window's way to the core in the browser host. */
export function createHttpBridge(): Bridge {
  const token = takeToken()
  const listeners = new Set<(event: AppEvent) => void>()

  // On a reconnect the browser names the last event that it saw, and the host sends what came after.
  const events = new EventSource(`${httpPaths.events}?token=${encodeURIComponent(token)}`)
  events.addEventListener('message', ({ data }: MessageEvent<string>) => {
    const event = JSON.parse(data) as AppEvent
    for (const listener of listeners) listener(event)
  })
  // The host no longer has all that was missed.
  events.addEventListener('stale', () => location.reload())

  // Calls wait for the stream, so that none of the events that they cause can come before it.
  const listening = new Promise((resolve) => {
    events.addEventListener('ready', resolve)
    events.addEventListener('error', resolve)
  })

  return {
    async invoke(route, input) {
      await listening
      try {
        const response = await fetch(httpPaths.invoke, {
          method: 'POST',
          headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
          body: JSON.stringify({ route, input }),
        })
        return (await response.json()) as Reply
      } catch {
        return hostGone
      }
    },
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
  }
}
