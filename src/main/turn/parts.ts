import type { Identity } from '@shared/identity'
import type { Registry } from '../agents/assembly'
import type { Foundation } from '../foundation'
import type { ModelChoice, ModelClient } from '../models/model-client'
import type { StoredCall } from '../store/calls'
import type { Presence } from '../store/presence'
import type { StoredTurn } from '../store/turns'
import type { Catalogue } from '../tools/catalogue'
import type { Gate } from '../tools/gate'
import type { Ledger } from '../tools/ledger'
import type { RuleBook } from '../tools/rule-book'
import type { Activity } from './activity'
import type { Drafts } from './drafts'
import type { Journal } from './journal'
import type { Ending } from './loop'
import type { Run } from './run'

/** What turns ask of flows, which are built on them. */
export interface FlowRunner {
  work(run: Run): Promise<Ending>
  goOn(parts: TurnParts, identity: Identity, turnId: string): Promise<StoredTurn>
  /** Answers a question with its defaults. */
  accept(parts: TurnParts, identity: Identity, question: StoredCall): Promise<void>
}

/** What turns are worked with. */
export interface TurnParts extends Pick<Foundation, 'db' | 'events' | 'secrets'> {
  readonly activity: Activity
  readonly catalogue: Catalogue
  readonly drafts: Drafts
  readonly flows: FlowRunner
  readonly gate: Gate
  readonly journal: Journal
  readonly ledger: Ledger
  readonly presence: Presence
  readonly registry: Registry
  readonly ruleBook: RuleBook
  /** Whether an MCP server is waiting for the person's answer in this conversation. */
  isAsked(identity: Identity, conversationId: string): Promise<boolean>
  modelFor(identity: Identity, choice: ModelChoice): Promise<ModelClient>
}
