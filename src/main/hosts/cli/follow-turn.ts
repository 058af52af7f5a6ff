import { setTimeout as sleep } from 'node:timers/promises'
import { isOpen } from '@shared/call'
import type { ApprovalVerdict } from '@shared/contract/approvals'
import type { Outcome } from '@shared/contract/turns'
import { askApprovals } from './ask-approvals'
import type { Session } from './command'
import { Narrator } from './narrator'
import { printOutcome, type Refusal } from './print-outcome'

const pollMs = 200

export async function decide({ client }: Session, verdicts: ApprovalVerdict[]): Promise<Refusal | undefined> {
  const rows = await client('approval.decide', { verdicts })
  return rows.find((row): row is Refusal => row.problem !== null)
}

/** The turn can still be running in another process, which decided another of its approvals. */
async function restingOutcome({ client, terminal }: Session, conversationId: string): Promise<Outcome> {
  for (;;) {
    const outcome = await client('turn.outcome', { conversationId })
    if (outcome.turn.status !== 'running' || terminal.interrupted.aborted) return outcome
    await sleep(pollMs)
  }
}

/**
 * Sets a turn going with `start`, follows it until it rests, prints how it stands and gives the exit code.
 * On a terminal it asks for approvals on the way. Ctrl-C stops the turn.
 */
export async function followTurn(
  session: Session,
  conversationId: string,
  start: () => Promise<Refusal | void>,
): Promise<number> {
  const { client, terminal } = session
  const narrator = new Narrator(terminal)
  session.subscribe((event) => narrator.hear(event))
  // If stopping fails, the outcome says how the turn stands.
  const stop = (): void => void client('turn.stop', { conversationId }).catch(() => undefined)

  async function advance(step: () => Promise<Refusal | void>): Promise<[Outcome, Refusal | undefined]> {
    terminal.interrupted.throwIfAborted()
    terminal.interrupted.addEventListener('abort', stop)
    const refusal = (await step()) ?? undefined
    if (terminal.interrupted.aborted) stop()
    const outcome = await restingOutcome(session, conversationId)
    terminal.interrupted.removeEventListener('abort', stop)
    return [outcome, refusal]
  }

  let [outcome, refusal] = await advance(start)
  while (
    terminal.interactive &&
    !terminal.interrupted.aborted &&
    outcome.turn.status === 'awaiting_approval'
  ) {
    if (refusal && !isOpen(refusal.call)) break
    if (refusal) terminal.note(refusal.problem.message)
    const pending = outcome.calls.filter((call) => call.status === 'pending')
    const verdicts = await askApprovals(pending, terminal)
    if (verdicts.length === 0) break
    ;[outcome, refusal] = await advance(() => decide(session, verdicts))
    if (verdicts.length < pending.length) break
  }
  return printOutcome(outcome, refusal, terminal, narrator)
}
