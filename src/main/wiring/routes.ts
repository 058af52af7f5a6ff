import type { Contract } from '@shared/contract'
import { createBackups } from '../backup/backups'
import type { WhileClosed } from '../backup/restartable'
import type { Routes } from '../dispatch'
import { doctorRoutes } from '../doctor/doctor'
import { createEvals, type EvalsNeeds } from '../evals/evals'
import { createExport } from '../export/export'
import { flowRoutes } from '../flows/flows'
import { policyRoutes } from '../policy/routes'
import { privacyRoutes } from '../privacy/privacy'
import { settingsRoutes } from '../settings/preferences'
import { toolRoutes } from '../tools/tool-routes'
import { updateRoutes } from '../updates/updates'
import type { Callers } from './callers'
import type { Checks } from './checks'
import type { Services } from './services'
import type { Stage } from './stage'
import type { Storage } from './storage'
import type { Tools } from './tools'

export interface Routing extends Stage {
  readonly routes: Routes<Contract>
}

/** What only the root can do: build this core anew for a restore, and another one for an evaluation. */
interface Root extends Pick<EvalsNeeds, 'startCore'> {
  readonly whileClosed: WhileClosed
}

/** A handler for each route of the contract. */
export function gatherRoutes(
  { foundation, managed, audit, log }: Storage,
  { accounts, models, news }: Services,
  { knowledge, mcp, operations, reservedNames }: Tools,
  { outside, ruleBook, traces }: Checks,
  { agents, endpoint, turns }: Callers,
  { startCore, whileClosed }: Root,
): Routing {
  const backups = createBackups(foundation, log, whileClosed)
  const routes = {
    ...accounts.routes,
    ...agents.routes,
    ...audit.routes,
    ...backups.routes,
    ...endpoint.routes,
    ...mcp.routes,
    ...models.routes,
    ...news.routes,
    ...operations.routes,
    ...traces.routes,
    ...turns.routes,
    ...createExport(outside).routes,
    ...flowRoutes(turns.parts, agents.agentKeys),
    ...knowledge.routes(outside.read),
    ...policyRoutes(managed),
    ...settingsRoutes(foundation),
    ...toolRoutes(ruleBook, agents),
    ...updateRoutes(foundation.fetch, foundation.policy.updateUrl),
  }

  // These three do what the person could do by hand, and so they alone work through the routes above.
  const doctor = doctorRoutes(foundation, log, { backend: accounts.backend, routes })
  const privacy = privacyRoutes({ ...foundation, record: audit.record, routes })
  const evals = createEvals({
    ...foundation,
    models,
    startCore,
    toolNames: reservedNames,
    library: routes,
    conversations: routes,
  })
  return { routes: { ...routes, ...doctor, ...privacy, ...evals.routes }, toClose: [evals, backups] }
}
