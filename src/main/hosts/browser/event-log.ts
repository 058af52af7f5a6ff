import { LRUCache } from 'lru-cache'
import type { AppEvent } from '@shared/events'

export interface LoggedEvent {
  readonly id: number
  readonly event: AppEvent
}

/** Numbers the core's events, and keeps them just long enough for a window to reconnect. */
export class EventLog {
  readonly #recent = new LRUCache<number, AppEvent>({ max: 500, ttl: 30_000, ttlAutopurge: true })
  readonly #followers = new Set<(logged: LoggedEvent) => void>()
  #lastId = 0

  get lastId(): number {
    return this.#lastId
  }

  get followers(): number {
    return this.#followers.size
  }

  add(event: AppEvent): void {
    const id = ++this.#lastId
    this.#recent.set(id, event)
    for (const follower of this.#followers) follower({ id, event })
  }

  /** Undefined if any of them is no longer kept. */
  after(seenId: number): LoggedEvent[] | undefined {
    const missed: LoggedEvent[] = []
    for (let id = seenId + 1; id <= this.#lastId; id++) {
      const event = this.#recent.get(id)
      if (!event) return undefined
      missed.push({ id, event })
    }
    return missed
  }

  follow(follower: (logged: LoggedEvent) => void): () => void {
    this.#followers.add(follower)
    return () => this.#followers.delete(follower)
  }
}
