import { randomUUID } from 'node:crypto'
import { isOpen } from '@shared/call'
import type { Conversation, Message, Turn, TurnStatus } from '@shared/conversation'
import type { Identity } from '@shared/identity'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { EventBus } from '../event-bus'
import type { Secrets } from '../secrets/secrets'
import { nextTurnNumber, setAsideAfter, showBranchFrom } from '../store/branches'
import { callInsert, listCalls, type StoredCall } from '../store/calls'
import { replaceTitle, touchConversation } from '../store/conversations'
import type { Database, Sql } from '../store/database'
import { messageInsert, type StoredMessage } from '../store/messages'
import type { Presence } from '../store/presence'
import { findTurn, insertTurn, lastTurn, updateTurn, type StoredTurn } from '../store/turns'
import type { CallChange, Ledger } from '../tools/ledger'
import { redactedCall, redactedStep, type Step } from './step'

/** So many calls are stored in one write with their message. */
const callsWithMessage = 5

export interface Opening extends Pick<StoredTurn, 'kind' | 'resources'> {
  /** For a conversation that has no title yet. */
  readonly title: string
  /** The turn of which this is a new version. */
  readonly replaces?: Pick<Turn, 'follows'>
  steps(turn: Turn): readonly Step[]
  /** Whatever else must be stored with the turn. If it throws, nothing is. */
  alongside?(sql: Sql, turn: Turn): Promise<void>
}

/** What a turn becomes, given how it and its calls stand at this instant. Null leaves it as it is. */
export type Transition = (turn: StoredTurn, calls: readonly StoredCall[]) => Partial<StoredTurn> | null

interface Applied {
  readonly turn: StoredTurn
  readonly cancelled: readonly StoredCall[]
}

export function isWaiting(status: TurnStatus): boolean {
  return status === 'awaiting_approval' || status === 'awaiting_sign_in'
}

export function awaitsApproval({ status }: StoredCall): boolean {
  return status === 'pending' || status === 'running'
}

/** What a turn with these calls has to wait for, if anything. */
export function waitingStatus(calls: readonly StoredCall[]): 'awaiting_sign_in' | 'awaiting_approval' | null {
  if (calls.some(({ status }) => status === 'awaiting_sign_in')) return 'awaiting_sign_in'
  return calls.some(awaitsApproval) ? 'awaiting_approval' : null
}

export function busy(): Problem {
  return new Problem(
    'busy',
    phrase(
      '这个对话还在处理上一条消息。请等它结束，或先停止它。',
      'This conversation is still working. Wait for it, or stop it first.',
    ),
  )
}

function messageView({ replay: _replay, ...message }: StoredMessage): Message {
  return message
}

/** Stores what happens in turns, each change in one transaction, and then announces it. */
export class Journal {
  readonly #db: Database
  readonly #events: EventBus
  readonly #ledger: Ledger
  readonly #presence: Presence
  readonly #secrets: Secrets

  constructor(parts: {
    db: Database
    events: EventBus
    ledger: Ledger
    presence: Presence
    secrets: Secrets
  }) {
    this.#db = parts.db
    this.#events = parts.events
    this.#ledger = parts.ledger
    this.#presence = parts.presence
    this.#secrets = parts.secrets
  }

  /** A turn that was waiting for the person gives way to the new one. One that is working does not. */
  async begin(identity: Identity, conversation: Conversation, opening: Opening): Promise<StoredTurn> {
    const owner = await this.#presence.owner()
    const { turn, steps, withdrawn } = await this.#db.transaction(async (sql) => {
      const { previous, withdrawn } = await this.#makeWay(sql, identity, conversation.id)
      if (opening.replaces) await setAsideAfter(sql, identity, conversation.id, opening.replaces.follows)

      const turn: StoredTurn = {
        id: randomUUID(),
        conversationId: conversation.id,
        number: await nextTurnNumber(sql, conversation.id),
        follows: opening.replaces?.follows ?? previous?.number ?? 0,
        kind: opening.kind,
        resources: opening.resources,
        status: 'running',
        problem: null,
        workedMs: 0,
        owner,
        createdAt: Date.now(),
      }
      await insertTurn(sql, identity, turn)
      await opening.alongside?.(sql, turn)
      const steps = opening.steps(turn).map((step) => redactedStep(step, this.#secrets))
      for (const step of steps) await insertStep(sql, identity, step)
      await touchConversation(sql, identity, conversation.id, turn.createdAt)
      if (!conversation.title) await replaceTitle(sql, identity, conversation.id, '', opening.title)
      return { turn, steps, withdrawn }
    })
    if (withdrawn) this.#announceTurn(identity, withdrawn.turn, withdrawn.cancelled)
    this.#announceTurn(identity, turn, [])
    for (const step of steps) this.#announceStep(identity, step)
    return turn
  }

  async showVersion(identity: Identity, turn: Turn): Promise<void> {
    const { withdrawn } = await this.#db.transaction(async (sql) => {
      const way = await this.#makeWay(sql, identity, turn.conversationId)
      await showBranchFrom(sql, identity, turn)
      return way
    })
    if (withdrawn) this.#announceTurn(identity, withdrawn.turn, withdrawn.cancelled)
    this.#events.changed('conversations', identity)
  }

  async addStep(identity: Identity, made: Step, alongside?: (sql: Sql) => Promise<void>): Promise<Step> {
    const step = redactedStep(made, this.#secrets)
    const isOneWrite = !alongside && step.calls.length <= callsWithMessage && step.calls.every(isOpen)
    if (isOneWrite) await insertStep(this.#db, identity, step)
    else {
      await this.#db.transaction(async (sql) => {
        await insertStep(sql, identity, step)
        await alongside?.(sql)
        await this.#recordSettled(sql, identity, step.calls)
      })
    }
    this.#announceStep(identity, step)
    return step
  }

  /** Settles a stored call that asked for rows, and stores their calls with it. */
  async addRows(
    identity: Identity,
    waiting: StoredCall,
    change: CallChange,
    made: readonly StoredCall[],
  ): Promise<{ asking: StoredCall; rows: StoredCall[] }> {
    const rows = made.map((call) => redactedCall(call, this.#secrets))
    const asking = await this.#db.transaction(async (sql) => {
      const moved = await this.#ledger.moveWithin(sql, identity, waiting, change)
      if (!moved) throw busy()
      for (const call of rows) await sql.write([callInsert(identity, call)])
      await this.#recordSettled(sql, identity, rows)
      return moved
    })
    for (const call of [asking, ...rows]) this.#ledger.announce(identity, call)
    return { asking, rows }
  }

  /** Decides and writes under one lock, so that no process can slip in between. Null if nothing changed. */
  async change(identity: Identity, turnId: string, transition: Transition): Promise<StoredTurn | null> {
    const owner = await this.#presence.owner()
    const changed = await this.#db.transaction(async (sql) => {
      const turn = await findTurn(sql, identity, turnId)
      return turn && this.#apply(sql, identity, turn, transition, owner)
    })
    if (changed) this.#announceTurn(identity, changed.turn, changed.cancelled)
    return changed?.turn ?? null
  }

  async #recordSettled(sql: Sql, identity: Identity, calls: readonly StoredCall[]): Promise<void> {
    for (const call of calls) if (!isOpen(call)) await this.#ledger.recordSettled(sql, identity, call)
  }

  async #makeWay(
    sql: Sql,
    identity: Identity,
    conversationId: string,
  ): Promise<{ previous?: StoredTurn; withdrawn?: Applied }> {
    const previous = await lastTurn(sql, identity, conversationId)
    const isOver = !previous || (previous.status !== 'running' && !isWaiting(previous.status))
    return { previous, withdrawn: isOver ? undefined : await this.#apply(sql, identity, previous, withdraw) }
  }

  /** A turn that ends takes its unfinished calls with it, but for one that has already left. */
  async #apply(
    sql: Sql,
    identity: Identity,
    before: StoredTurn,
    transition: Transition,
    owner = before.owner,
  ): Promise<Applied | undefined> {
    const calls = await listCalls(sql, identity, [before.id])
    const change = transition(before, calls)
    if (!change) return undefined
    const turn = { ...before, ...change, owner }
    await updateTurn(sql, identity, turn)

    const cancelled: StoredCall[] = []
    if (turn.status === 'running' || isWaiting(turn.status)) return { turn, cancelled }
    for (const call of calls.filter((each) => isOpen(each) && each.status !== 'running')) {
      const moved = await this.#ledger.moveWithin(sql, identity, call, { status: 'cancelled' })
      if (moved) cancelled.push(moved)
    }
    return { turn, cancelled }
  }

  #announceTurn(identity: Identity, stored: StoredTurn, cancelled: readonly StoredCall[]): void {
    const { resources: _resources, workedMs: _workedMs, owner: _owner, ...turn } = stored
    for (const call of cancelled) this.#ledger.announce(identity, call)
    this.#events.emit(identity, { type: 'turn', turn })
    this.#events.changed('conversations', identity)
  }

  #announceStep(identity: Identity, { message, calls }: Step): void {
    this.#events.emit(identity, { type: 'message', message: messageView(message) })
    for (const call of calls) this.#ledger.announce(identity, call)
  }
}

async function insertStep(sql: Sql, identity: Identity, { message, calls }: Step): Promise<void> {
  const inserts = calls.map((call) => callInsert(identity, call))
  await sql.write([...messageInsert(identity, message), ...inserts.slice(0, callsWithMessage)])
  for (const insert of inserts.slice(callsWithMessage)) await sql.write([insert])
}

/** Ends a turn that waits for the person. It refuses while a process is working on it. */
export const withdraw: Transition = ({ status }, calls) => {
  if (status === 'running' || calls.some((call) => call.status === 'running')) throw busy()
  return isWaiting(status) ? { status: 'stopped' } : null
}
