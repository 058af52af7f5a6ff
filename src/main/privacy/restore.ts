import type { ModelRequest } from '../models/model-client'

type OnDelta = NonNullable<ModelRequest['onDelta']>

export const placeholder = /\[(?:phone|email)-\d+\]/g
/** What could still become a placeholder. */
const openEnd = /\[[a-z]{0,5}(?:-\d{0,15})?$/

/** Only what this request issued is restored, so a guessed placeholder gets nothing from another conversation. */
export function restore(text: string, issued: ReadonlyMap<string, string>): string {
  return text.replace(placeholder, (found) => issued.get(found) ?? found)
}

/** Restores a reply as it arrives, holding back the end of a chunk that may be half of a placeholder. */
export function restoringStream(
  onDelta: OnDelta | undefined,
  issued: ReadonlyMap<string, string>,
): { write: OnDelta; end(): void } {
  const held = { reasoning: '', text: '' }
  const send: OnDelta = (kind, text) => {
    if (text) onDelta?.(kind, restore(text, issued))
  }
  return {
    write(kind, delta) {
      const text = held[kind] + delta
      held[kind] = openEnd.exec(text)?.[0] ?? ''
      send(kind, text.slice(0, text.length - held[kind].length))
    },
    end() {
      send('reasoning', held.reasoning)
      send('text', held.text)
    },
  }
}
