import type { Command } from 'commander'
import { nonBlank } from '../arguments'
import type { Run, Session } from '../command'
import { decide, followTurn } from '../follow-turn'

type Verdict = { verdict: 'approve'; always: false } | { verdict: 'reject'; reason: string }

async function decideOne(session: Session, id: string, verdict: Verdict): Promise<number> {
  const { conversationId, revision } = await session.client('approval.get', { id })
  return followTurn(session, conversationId, () => decide(session, [{ id, revision, ...verdict }]))
}

export function register(program: Command, run: Run): void {
  program
    .command('approve')
    .description('run a call that waits for approval, and go on with its turn')
    .argument('<id>', 'the id of the approval', nonBlank)
    .action((id: string) => run((session) => decideOne(session, id, { verdict: 'approve', always: false })))

  program
    .command('reject')
    .description('refuse a call that waits for approval, and go on with its turn')
    .argument('<id>', 'the id of the approval', nonBlank)
    .option('--reason <text>', 'why, for the model to read')
    .action((id: string, { reason = '' }: { reason?: string }) =>
      run((session) => decideOne(session, id, { verdict: 'reject', reason })),
    )
}
