import { randomUUID } from 'node:crypto'
import type { Dialect } from './dialect'
import type { Session } from './sessions'

const heartbeatMs = 60_000

export interface Push {
  text: string
  type: 'message' | 'notice'
  source: 'backend' | 'notice' | 'workflow'
  /** Sent by 6.x only. */
  data?: object
}

interface Stream {
  userId: string
  write(text: string): void
  end(): void
}

/** The server-sent event streams, one for each token. */
export class PushChannel {
  private readonly streams = new Map<string, Stream>()

  constructor(private readonly dialect: Dialect) {}

  open({ token, userId }: Session): ReadableStream<Uint8Array> {
    if (this.dialect.generation === 6) this.streams.get(token)?.write(event('kicked'))
    this.close(token)

    let heartbeat: NodeJS.Timeout
    const forget = (): void => {
      clearInterval(heartbeat)
      this.streams.delete(token)
    }
    return new ReadableStream({
      start: (controller) => {
        const write = (text: string): void => controller.enqueue(Buffer.from(text))
        const end = (): void => {
          forget()
          controller.close()
        }
        heartbeat = setInterval(write, heartbeatMs, ':heartbeat\n\n').unref()
        this.streams.set(token, { userId, write, end })
        write(':connected\n\n')
      },
      cancel: forget,
    })
  }

  /** With no `userIds` it goes to every stream, of every tenant. */
  send({ text, type, source, data: attached }: Push, userIds?: string[]): void {
    const message = {
      messageId: randomUUID(),
      type,
      source,
      message: text,
      data: attached ?? null,
      path: null,
      timestamp: Date.now(),
    }
    const data = this.dialect.generation === 5 ? text : JSON.stringify(message)
    for (const stream of this.streams.values()) {
      if (!userIds || userIds.includes(stream.userId)) stream.write(event(data))
    }
  }

  close(token: string): void {
    this.streams.get(token)?.end()
  }

  closeAll(): void {
    for (const stream of this.streams.values()) stream.end()
  }
}

function event(data: string): string {
  return `event:message\ndata:${data.replaceAll('\n', '\ndata:')}\n\n`
}
