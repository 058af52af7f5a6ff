import type { EventLog, LoggedEvent } from './event-log'

const reconnectMs = 500

/** Server-sent events: those after the last one that the window saw, then each as it comes. */
export function eventStream(log: EventLog, lastEventId: string | undefined): Response {
  let unfollow: () => void
  const stream = new ReadableStream<Uint8Array>({
    start(controller) {
      const send = (fields: string): void => controller.enqueue(Buffer.from(`${fields}\n\n`))
      const sendEvent = ({ id, event }: LoggedEvent): void =>
        send(`id: ${id}\ndata: ${JSON.stringify(event)}`)

      const missed = lastEventId ? log.after(Number(lastEventId)) : []
      missed?.forEach(sendEvent)
      send(`event: ${missed ? 'ready' : 'stale'}\nid: ${log.lastId}\nretry: ${reconnectMs}\ndata: {}`)
      unfollow = log.follow(sendEvent)
    },
    cancel: () => unfollow(),
  })
  return new Response(stream, {
    headers: { 'content-type': 'text/event-stream', 'cache-control': 'no-store' },
  })
}
