import type { Identity } from '@shared/identity'
import type { StoredTurn } from '../store/turns'
import type { TurnParts } from './parts'

export interface WorkClock {
  workedMs(): number
  close(): void
}

/**
 * Time worked on a turn. An approval ends the stretch of work, and so is never counted; an MCP server's question
 * is waited for in the middle of a call, so the clock stands still for it.
 */
export function startClock(
  { events, isAsked }: Pick<TurnParts, 'events' | 'isAsked'>,
  identity: Identity,
  turn: Pick<StoredTurn, 'conversationId' | 'workedMs'>,
): WorkClock {
  let counted = turn.workedMs
  let since: number | null = performance.now()
  const workedMs = (): number => Math.round(counted + (since === null ? 0 : performance.now() - since))

  async function look(): Promise<void> {
    const waits = await isAsked(identity, turn.conversationId)
    counted = workedMs()
    since = waits ? null : performance.now()
  }
  const close = events.subscribe((event) => {
    if (event.type === 'changed' && event.subject === 'elicitations') void look()
  })
  return { workedMs, close }
}
