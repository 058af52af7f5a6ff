import { innerToolNames } from '@shared/agent'
import type { Bridge, Contract } from '@shared/contract'
import type { Identity } from '@shared/identity'
import { createAgents } from './agents/agents'
import { createAudit } from './audit/audit'
import { createAccounts } from './backend/accounts'
import { createNews } from './backend/news/news'
import { createOperations } from './backend/operations/operations'
import { builtInTools } from './backend/tools'
import { createBackups } from './backup/backups'
import { openOrStartAfresh } from './backup/damage'
import { restartable, type WhileClosed } from './backup/restartable'
import { demoServer } from './demo/demo-server'
import { scriptedTour } from './demo/tour'
import { dispatch, type Routes } from './dispatch'
import { createEvals } from './evals/evals'
import { doctorRoutes } from './doctor/doctor'
import { EventBus } from './event-bus'
import { createExport } from './export/export'
import { flowRoutes, flowRunner } from './flows/flows'
import type { Foundation } from './foundation'
import type { Host } from './host'
import { createKnowledge } from './knowledge/knowledge'
import { FailureLog } from './log/failure-log'
import { createMcp } from './mcp/mcp'
import type { Timings } from './mcp/timings'
import type { ModelChoice, ModelClient } from './models/model-client'
import { createModels, type Models } from './models/models'
import { loadPolicy } from './policy/load'
import type { Policy } from './policy/policy'
import { policyRoutes } from './policy/routes'
import { companyDataGuard } from './privacy/guard'
import { createPrivacy, privacyRoutes } from './privacy/privacy'
import type { Secrets } from './secrets/secrets'
import { createSecrets } from './secrets/vault'
import { openLink } from './settings/links'
import { preferencesIn, settingsRoutes } from './settings/preferences'
import { Presence } from './store/presence'
import { Catalogue } from './tools/catalogue'
import { Gate } from './tools/gate'
import { Ledger } from './tools/ledger'
import { outsideCaller, type OutsideCaller } from './tools/outside-caller'
import { resultCache } from './tools/result-cache'
import { RuleBook } from './tools/rule-book'
import type { Tool } from './tools/tool'
import { toolRoutes } from './tools/tool-routes'
import { createTraces } from './traces/traces'
import { noModel } from './turn/no-model'
import { startRetention } from './turn/retention'
import { repeatCaution } from './turn/set-aside'
import { createTurns } from './turn/turns'
import { updateRoutes } from './updates/updates'

export interface App extends Bridge {
  close(): Promise<void>
}

/** Parts that an evaluation, a test or a benchmark puts in place of the real ones. */
export interface Overrides extends Partial<Pick<Foundation, 'db' | 'policy' | 'secrets'>> {
  readonly mcpTimings?: Timings
  readonly models?: Models
  /** Further built-in tools. */
  readonly tools?: readonly Tool[]
}

async function createFoundation(
  host: Host,
  policy: Policy,
  secrets: Secrets,
  overrides: Overrides,
): Promise<Foundation> {
  const db = overrides.db ?? (await openOrStartAfresh(host.dataFolder))
  return {
    host,
    policy,
    db,
    events: new EventBus(),
    secrets,
    fetch: host.createFetch(async () => (await preferencesIn(db).get()).network),
    openLink: (address) => openLink(host, address),
  }
}

/** The composition root: it builds each part once, and hands it what it needs. */
async function createCore(
  host: Host,
  secrets: Secrets,
  overrides: Overrides,
  whileClosed: WhileClosed,
): Promise<App> {
  const managed = overrides.policy ? { policy: overrides.policy } : await loadPolicy(host.env)
  const foundation = await createFoundation(host, managed.policy, secrets, overrides)
  const { db, events } = foundation
  const log = new FailureLog(foundation)
  const backups = createBackups(foundation, log, whileClosed)
  const audit = createAudit(foundation, overrides.secrets ?? createSecrets(host.dataFolder))
  const privacy = createPrivacy(foundation)

  const demo = demoServer(db)
  const accounts = createAccounts(foundation, demo.start)
  const news = createNews(foundation, accounts)
  const grants = (identity: Identity): ReturnType<typeof accounts.grants> => accounts.grants(identity)

  const models = overrides.models ?? createModels(foundation)
  const tour = scriptedTour(noModel)
  const modelFor = async (identity: Identity, choice: ModelChoice): Promise<ModelClient> =>
    (await models.client(choice)) ?? (identity.kind === 'demo' ? tour : noModel)

  const knowledge = createKnowledge(foundation, {
    read: (...call) => outside.read(...call),
    embedder: models.embedder,
  })
  const builtIns = [...builtInTools(accounts.backend), knowledge.tool, ...(overrides.tools ?? [])].map(
    privacy.screen,
  )
  const reservedNames = new Set([...innerToolNames, ...builtIns.map(({ name }) => name)])
  const operations = createOperations(foundation, accounts.backend, reservedNames)
  // Deskhand's own MCP endpoint is a caller of the gate, which is built from the catalogue that MCP is part of.
  const viaGate: OutsideCaller = {
    tools: (identity) => outside.tools(identity),
    read: (...call) => outside.read(...call),
  }
  const mcp = createMcp(
    foundation,
    { ...viaGate, reservedNames, current: accounts.current },
    overrides.mcpTimings,
  )
  const catalogue = new Catalogue([
    { list: async () => builtIns },
    privacy.screenSource(operations.source),
    mcp.source,
  ])

  const presence = new Presence(host.dataFolder)
  const ledger = new Ledger({ db, events, presence, recorders: [audit.recorder] })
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
  const outside = outsideCaller({ catalogue, gate, ruleBook, middleware, grants })

  const agents = createAgents({
    ...foundation,
    catalogue,
    builtInTools: builtIns,
    middleware,
    grants,
    modelFor,
    rules: (identity) => ruleBook.all(identity),
    read: outside.read,
    operations: operations.shelf,
    servers: mcp.servers,
    describeServer: mcp.describe,
  })
  const { registry, defaultResources } = agents
  const turns = createTurns({
    ...foundation,
    catalogue,
    gate,
    ledger,
    presence,
    ruleBook,
    registry,
    defaultResources,
    modelFor,
    flows: flowRunner,
    isAsked: async (identity, id) =>
      (await mcp.routes['elicitation.list']({}, identity)).some(
        ({ conversationId }) => conversationId === id,
      ),
  })
  const evals = createEvals({
    ...foundation,
    models,
    library: agents.routes,
    conversations: turns.routes,
    toolNames: reservedNames,
    startCore: createApp,
  })
  const retention = startRetention(foundation)
  // A command signs in for its own sake, and must not set other conversations going.
  if (host.hasWindow) accounts.onSignIn(turns.resumeAfterSignIn)

  const routes: Routes<Contract> = {
    ...accounts.routes,
    ...agents.routes,
    ...audit.routes,
    ...evals.routes,
    ...backups.routes,
    ...knowledge.routes,
    ...mcp.routes,
    ...models.routes,
    ...news.routes,
    ...operations.routes,
    ...traces.routes,
    ...turns.routes,
    ...createExport(outside).routes,
    ...doctorRoutes(foundation, log, {
      backend: accounts.backend,
      routes: { ...models.routes, ...mcp.routes },
    }),
    ...policyRoutes(managed),
    ...privacyRoutes({
      ...foundation,
      record: audit.record,
      routes: { ...accounts.routes, ...models.routes, ...turns.routes },
    }),
    ...flowRoutes(
      turns.parts,
      async (identity) => (await agents.routes['library.list']({}, identity)).agents,
    ),
    ...settingsRoutes(foundation),
    ...toolRoutes(ruleBook, agents),
    ...updateRoutes(foundation.fetch, foundation.policy.updateUrl),
  }

  return {
    invoke: (route, input) => dispatch(routes, accounts.current, route, input, log),
    subscribe: (listener) =>
      events.subscribe((event, owner) => {
        if (!owner || accounts.isCurrent(owner)) listener(event)
      }),
    async close() {
      for (const part of [
        evals,
        retention,
        backups,
        turns,
        traces,
        knowledge,
        agents,
        mcp,
        news,
        models,
        accounts,
        demo,
        audit,
        presence,
        log,
        db,
      ])
        await part.close()
    },
  }
}

export function createApp(host: Host, overrides: Overrides = {}): Promise<App> {
  // Outside the core, so that secrets held only in memory outlast a restore.
  const secrets = overrides.secrets ?? createSecrets(host.dataFolder)
  return restartable((whileClosed) => createCore(host, secrets, overrides, whileClosed))
}
