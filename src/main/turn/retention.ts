import type { Foundation } from '../foundation'
import { preferencesIn } from '../settings/preferences'
import { eraseConversations } from '../store/conversations'

const undoMs = 5 * 60 * 1000
const dayMs = 24 * 60 * 60 * 1000

type Needs = Pick<Foundation, 'db' | 'events' | 'host'>

/** Erases what was deleted and not restored, and what is older than the person wants kept. */
export async function sweep({ db, events }: Pick<Needs, 'db' | 'events'>, now: number): Promise<void> {
  const { keepDays } = await preferencesIn(db).get()
  const erased = await eraseConversations(db, now - undoMs, keepDays === null ? 0 : now - keepDays * dayMs)
  if (erased > 0) events.changed('conversations')
}

/** Only while a window is open: a command does what it was asked, and nothing else. */
export function startRetention(needs: Needs): { close(): void } {
  // A sweep that fails leaves its work to the next.
  const run = (): void => void sweep(needs, Date.now()).catch(() => undefined)
  const timer = needs.host.hasWindow ? setInterval(run, 60_000).unref() : undefined
  return { close: () => clearInterval(timer) }
}
