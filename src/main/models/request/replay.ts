import { object, type JsonObject } from '../../json'
import type { Replay } from '../model-client'

/** What a model wants back with its message or call, in its own fields. */
export type Keepsake = Readonly<JsonObject>

/** `origin` names the model that wrote it, at its address. */
export function toReplay(origin: string, keepsake: Keepsake): Replay {
  return { origin, keepsake }
}

/** Undefined for what another model wrote: one provider's reasoning is never sent to another. */
export function keepsakeFor(origin: string, replay: Replay): Keepsake | undefined {
  const stored = object(replay)
  return stored.origin === origin ? object(stored.keepsake) : undefined
}
