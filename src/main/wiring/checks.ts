import { companyDataGuard } from '../privacy/guard'
import { Gate } from '../tools/gate'
import { Ledger } from '../tools/ledger'
import type { Middleware } from '../tools/middleware'
import { outsideCaller, type OutsideCaller } from '../tools/outside-caller'
import { resultCache } from '../tools/result-cache'
import { RuleBook } from '../tools/rule-book'
import { createTraces, type Traces } from '../traces/traces'
import { repeatCaution } from '../turn/set-aside'
import type { Services } from './services'
import type { Stage } from './stage'
import type { Storage } from './storage'
import type { Tools } from './tools'

export interface Checks extends Stage {
  readonly gate: Gate
  readonly ledger: Ledger
  readonly ruleBook: RuleBook
  readonly middleware: readonly Middleware[]
  readonly outside: OutsideCaller
  readonly traces: Traces
}

/** The gate, and all that decides on, wraps or records a call. */
export function buildChecks(
  { foundation, audit, presence }: Storage,
  { accounts, models }: Services,
  { catalogue, mcp, privacy }: Tools,
): Checks {
  const { db, events } = foundation
  const ledger = new Ledger({ db, events, presence, recorder: audit.recorder })
  const gate = new Gate({ ...foundation, ledger })
  const ruleBook = new RuleBook({ ...foundation, catalogue })
  const traces = createTraces(foundation)
  const middleware = [
    traces.middleware,
    ...privacy.middleware,
    companyDataGuard(db, mcp.isTrusted),
    ...models.middleware,
    repeatCaution(db),
    resultCache(events),
  ]
  const outside = outsideCaller({ catalogue, gate, ruleBook, middleware, grants: accounts.grants })
  return { gate, ledger, ruleBook, middleware, outside, traces, toClose: [traces] }
}
