import type { AppEvent, Subject } from '@shared/events'
import type { Identity } from '@shared/identity'

/** `owner` is null for an event about the data folder, which every identity may hear. */
type Listener = (event: AppEvent, owner: Identity | null) => void

export class EventBus {
  readonly #listeners = new Set<Listener>()

  emit(owner: Identity | null, event: AppEvent): void {
    for (const listener of this.#listeners) listener(event, owner)
  }

  changed(subject: Subject, owner: Identity | null = null): void {
    this.emit(owner, { type: 'changed', subject })
  }

  subscribe(listener: Listener): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }
}
