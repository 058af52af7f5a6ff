import type { Call } from '@shared/call'
import type { turnContract } from '@shared/contract/turns'
import type { Turn } from '@shared/conversation'
import { totalUsage } from '@shared/usage'
import type { Routes } from '../dispatch'
import { listCalls } from '../store/calls'
import { listMessages } from '../store/messages'
import { begin, beginCall } from './begin'
import { callText } from './call-text'
import { isWaiting, withdraw } from './journal'
import { requireLastTurn, requireVersion } from './lookup'
import type { TurnParts } from './parts'
import { recover } from './recovery'
import { resumeAfterSignIn } from './resume'
import { newMessage } from './step'
import { titleFrom } from './title'

/** A turn that fails, as at a refused sign-in, cancels its call, which says less than the cause does. */
function answerOfCall({ problem }: Turn, call: Call): string {
  return callText(problem && call.status === 'cancelled' ? { ...call, status: 'failed', problem } : call)
}

export function turnRoutes(parts: TurnParts): Routes<typeof turnContract> {
  const { db, activity, journal, secrets } = parts
  return {
    async 'turn.send'({ conversationId, text, attachments, dryRun, replaces }, identity) {
      return begin(parts, identity, conversationId, {
        kind: dryRun ? 'dry_run' : 'ask',
        resources: null,
        title: titleFrom(secrets.redact(text)),
        replaces: replaces ? await requireVersion(db, identity, conversationId, replaces) : undefined,
        steps: (turn) => [{ message: newMessage(turn, { role: 'user', text, attachments }), calls: [] }],
      })
    },

    async 'turn.showVersion'({ conversationId, turnId }, identity) {
      await recover(parts, identity)
      await journal.showVersion(identity, await requireVersion(db, identity, conversationId, turnId))
    },

    'turn.call': ({ conversationId, ...request }, identity) =>
      beginCall(parts, identity, conversationId, request),

    async 'turn.continue'({ conversationId }, identity) {
      await recover(parts, identity)
      const last = await requireLastTurn(db, identity, conversationId)
      if (isWaiting(last.status)) return (await resumeAfterSignIn(parts, identity, last.id)) ?? last

      if (last.kind === 'flow') return parts.flows.goOn(parts, identity, last.id)

      // A new turn, so that the guards count afresh.
      return begin(parts, identity, conversationId, {
        kind: last.kind === 'dry_run' ? 'dry_run' : 'ask',
        resources: null,
        title: '',
        steps: () => [],
      })
    },

    async 'turn.stop'({ conversationId }, identity) {
      const { id } = await requireLastTurn(db, identity, conversationId)
      await activity.settled(conversationId, { stop: true })
      await recover(parts, identity)
      await journal.change(identity, id, withdraw)
    },

    async 'turn.outcome'({ conversationId }, identity) {
      await activity.settled(conversationId)
      let turn = await requireLastTurn(db, identity, conversationId)
      // A command waits on a running turn, which must therefore not be one that nobody works on.
      if (turn.status === 'running') {
        await recover(parts, identity)
        turn = await requireLastTurn(db, identity, conversationId)
      }
      const messages = await listMessages(db, identity, [turn.id])
      const calls = await listCalls(db, identity, [turn.id])
      const reply = messages.findLast(({ role, parentCallId }) => role === 'assistant' && !parentCallId)
      const answer = turn.kind === 'call' && calls[0] ? answerOfCall(turn, calls[0]) : (reply?.text ?? '')
      return { turn, answer, calls, usage: totalUsage(messages.map(({ usage }) => usage)) }
    },
  }
}
