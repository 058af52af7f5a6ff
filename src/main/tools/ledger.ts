import type { Arguments, Call, CallStatus } from '@shared/call'
import type { Identity } from '@shared/identity'
import type { ProblemData } from '@shared/problem'
import type { EventBus } from '../event-bus'
import { callSwap, findCall, type CallState, type StoredCall } from '../store/calls'
import type { Database, Sql } from '../store/database'
import type { Presence } from '../store/presence'
import type { Write } from '../store/write'
import type { Ruling } from './rules'

/** One thing that happened to a call. */
export interface LedgerEntry {
  readonly identity: Identity
  /** `conversation:ID`, or the name of a caller from outside any conversation. */
  readonly caller: string
  readonly tool: string
  readonly arguments: Arguments
  /** The call as it was and as it is. Null for a read from outside any conversation, which is not stored. */
  readonly move: { readonly before: Call; readonly after: Call } | null
  readonly to: CallStatus
  readonly ruling: Ruling | null
  readonly problem: ProblemData | null
}

/** Gives the entry's record, which is stored with the move, so that neither is stored without the other. */
export type Recorder = (sql: Sql, entry: LedgerEntry) => Promise<Write>

export type CallChange = Partial<Omit<CallState, 'revision'>>

/** `moved` is false if someone else moved the call first. `call` is then as they left it. */
export interface Move {
  readonly moved: boolean
  readonly call: StoredCall
}

function callView({ providerId: _p, replay: _r, definitionHash: _d, owner: _o, ...call }: StoredCall): Call {
  return call
}

function entryOf(identity: Identity, before: Call, after: Call, ruling: Ruling | null): LedgerEntry {
  return {
    identity,
    caller: `conversation:${after.conversationId}`,
    tool: after.tool,
    arguments: after.arguments,
    move: { before, after },
    to: after.status,
    ruling,
    problem: after.problem,
  }
}

/** Every change of a call's state is made here: stored by compare-and-swap, recorded, then announced. */
export class Ledger {
  readonly #db: Database
  readonly #events: EventBus
  readonly #presence: Presence
  readonly #recorder: Recorder

  constructor(parts: { db: Database; events: EventBus; presence: Presence; recorder: Recorder }) {
    this.#db = parts.db
    this.#events = parts.events
    this.#presence = parts.presence
    this.#recorder = parts.recorder
  }

  async move(
    identity: Identity,
    call: StoredCall,
    change: CallChange,
    ruling: Ruling | null = null,
  ): Promise<Move> {
    const owner = await this.#presence.owner()
    const attempt = (sql: Sql): Promise<StoredCall | undefined> =>
      this.moveWithin(sql, identity, call, { ...change, owner }, ruling)
    // Without the lock it is quicker, but it can lose its place in the audit log to any other move.
    const next = (await attempt(this.#db)) ?? (await this.#db.transaction(attempt))
    if (!next) return { moved: false, call: (await findCall(this.#db, identity, call.id)) ?? call }
    this.announce(identity, next)
    return { moved: true, call: next }
  }

  /** For a move that is part of a larger transaction. The caller announces it after the commit. */
  async moveWithin(
    sql: Sql,
    identity: Identity,
    call: StoredCall,
    change: CallChange,
    ruling: Ruling | null = null,
  ): Promise<StoredCall | undefined> {
    const next = { ...call, ...change, revision: call.revision + 1 }
    const record = await this.#recorder(sql, entryOf(identity, call, next, ruling))
    return (await sql.write([callSwap(identity, next), record])) ? next : undefined
  }

  /** For a call that is settled from the start, and so never moves. */
  recordSettled(sql: Sql, identity: Identity, call: StoredCall): Promise<void> {
    return this.#record(sql, entryOf(identity, { ...call, status: 'proposed' }, call, null))
  }

  announce(identity: Identity, call: StoredCall): void {
    this.#events.emit(identity, { type: 'call', call: callView(call) })
    if (call.approval) this.#events.changed('approvals', identity)
  }

  async recordOutside(entry: Omit<LedgerEntry, 'move'>): Promise<void> {
    await this.#db.transaction((sql) => this.#record(sql, { ...entry, move: null }))
  }

  async #record(sql: Sql, entry: LedgerEntry): Promise<void> {
    await sql.write([await this.#recorder(sql, entry)])
  }
}
