import type { Identity } from '@shared/identity'
import type { Registry } from '../agents/assembly'
import type { Foundation } from '../foundation'
import type { ModelChoice, ModelClient } from '../models/model-client'
import type { Presence } from '../store/presence'
import type { Catalogue } from '../tools/catalogue'
import type { Gate } from '../tools/gate'
import type { Ledger } from '../tools/ledger'
import type { RuleBook } from '../tools/rule-book'
import type { Activity } from './activity'
import type { Drafts } from './drafts'
import type { Journal } from './journal'

/** What turns are worked with. */
export interface TurnParts extends Pick<Foundation, 'db' | 'events' | 'secrets'> {
  readonly activity: Activity
  readonly catalogue: Catalogue
  readonly drafts: Drafts
  readonly gate: Gate
  readonly journal: Journal
  readonly ledger: Ledger
  readonly presence: Presence
  readonly registry: Registry
  readonly ruleBook: RuleBook
  modelFor(identity: Identity, choice: ModelChoice): Promise<ModelClient>
}
