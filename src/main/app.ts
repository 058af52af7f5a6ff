import { restartable, type Core, type WhileClosed } from './backup/restartable'
import { dispatch } from './dispatch'
import type { Host } from './host'
import type { Secrets } from './secrets/secrets'
import { createSecrets } from './secrets/vault'
import { startCallers } from './wiring/callers'
import { buildChecks } from './wiring/checks'
import type { Overrides } from './wiring/overrides'
import { gatherRoutes } from './wiring/routes'
import { connectServices } from './wiring/services'
import { closeStages } from './wiring/stage'
import { openStorage } from './wiring/storage'
import { gatherTools } from './wiring/tools'

export type App = Core

/** The composition root: it builds each part once, and hands it what it needs. */
async function createCore(
  host: Host,
  secrets: Secrets,
  overrides: Overrides,
  whileClosed: WhileClosed,
): Promise<Core> {
  const storage = await openStorage(host, secrets, overrides)
  const services = connectServices(storage, overrides)
  const tools = gatherTools(storage, services, overrides)
  const checks = buildChecks(storage, services, tools)
  const callers = startCallers(storage, services, tools, checks)
  const routing = gatherRoutes(storage, services, tools, checks, callers, {
    whileClosed,
    startCore: createApp,
  })

  const { accounts } = services
  return {
    invoke: (route, input) => dispatch(routing.routes, accounts.current, route, input, storage.log),
    subscribe: (listener) =>
      storage.foundation.events.subscribe((event, owner) => {
        if (!owner || accounts.isCurrent(owner)) listener(event)
      }),
    close: () => closeStages([storage, services, tools, checks, callers, routing]),
  }
}

export function createApp(host: Host, overrides: Overrides = {}): Promise<App> {
  // Outside the core, so that secrets held only in memory outlast a restore.
  const secrets = overrides.secrets ?? createSecrets(host.dataFolder)
  return restartable((whileClosed) => createCore(host, secrets, overrides, whileClosed))
}
