import type { Bridge } from '@shared/contract'
import { createClient } from '@shared/contract/client'
import type { AppEvent } from '@shared/events'

const listeners = new Set<(event: AppEvent) => void>()
let bridge: Bridge

/** Called once, before the first render. */
export function connect(to: Bridge): void {
  bridge = to
  bridge.subscribe((event) => listeners.forEach((listener) => listener(event)))
}

export const request = createClient({ invoke: (route, input) => bridge.invoke(route, input) })

export function subscribe(listener: (event: AppEvent) => void): () => void {
  listeners.add(listener)
  return () => void listeners.delete(listener)
}
