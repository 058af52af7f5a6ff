import type { Turn } from '@shared/conversation'
import type { Page, Transcript } from './transcript'

/** The browser lays out what is added in one task. This much takes it a frame or two. */
export const charactersAtOnce = 6000
/** A result is folded, or shows only its first rows. */
const maxPerCall = 2000

function sizeOf({ messages, calls }: Page, { id }: Turn): number {
  const isOwn = ({ turnId }: { turnId: string }): boolean => turnId === id
  return [
    ...messages.filter(isOwn).map(({ text }) => text.length),
    ...calls.filter(isOwn).map(({ result }) => Math.min(result?.text.length ?? 0, maxPerCall)),
  ].reduce((sum, size) => sum + size, 0)
}

/** As many of the turns as fit, and at least one. Those that are drawn already cost nothing. */
function fitting(page: Page, turns: Turn[], drawn: Transcript | null): Turn[] {
  let left = charactersAtOnce
  const end = turns.findIndex((turn, index) => {
    if (drawn?.turns.some(({ id }) => id === turn.id)) return false
    left -= sizeOf(page, turn)
    return left < 0 && index > 0
  })
  return end < 0 ? turns : turns.slice(0, end)
}

/** The rest is loaded when it is scrolled to. */
export function endOf(page: Page, drawn: Transcript | null): Page {
  return { ...page, turns: fitting(page, page.turns.toReversed(), drawn).toReversed() }
}

/** From the first turn after the one with this number. */
export function startOf(page: Page, after: number): Page {
  const later = page.turns.filter(({ number }) => number > after)
  return later.length > 0 ? { ...page, turns: fitting(page, later, null) } : page
}
