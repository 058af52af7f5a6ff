import type { ImportEntry, mcpClientContract, McpServer } from '@shared/contract/mcp'
import type { Routes } from '@main/dispatch'
import type { EventBus } from '@main/event-bus'
import type { Environment } from '@main/host'
import type { Secrets } from '@main/secrets/secrets'
import type { StoredServer } from '@main/store/mcp-servers'
import { problemData } from '@shared/problem'
import { targetOf } from '@shared/mcp-target'
import { getPrompt, listResources, readResource } from './attachments'
import type { ImportRequest } from './config/import'
import type { Servers } from './config/servers'
import type { Connection } from './connection'
import type { Connections } from './connections'
import type { Elicitations } from './elicitations'
import * as problems from './problems'
import { redacting } from './redacting'
import type { Timings } from './timings'
import { descriptionOf, hintOf, schemaOf } from './tools/definitions'

interface Parts {
  readonly events: EventBus
  readonly env: Environment
  readonly secrets: Secrets
  readonly servers: Servers
  readonly connections: Connections
  readonly elicitations: Elicitations
  readonly timings: Timings
}

export function clientRoutes({
  events,
  env,
  secrets,
  servers,
  connections,
  elicitations,
  timings,
}: Parts): Routes<typeof mcpClientContract> {
  function describe(server: StoredServer): McpServer {
    const { name, config, enabled, listing } = server
    const obstacle = enabled && servers.obstacle(server)
    return {
      name,
      config,
      enabled,
      target: targetOf(config),
      trustedBy: servers.trustedBy(server),
      toolCount: listing && listing.tools.filter(({ skipped }) => !skipped).length,
      ...connections.of(name).status(server),
      ...(obstacle && { state: 'failed', problem: problemData(obstacle) }),
      ...(!enabled && { state: 'disabled', problem: null }),
    }
  }

  const current = async (name: string): Promise<McpServer> => describe(await servers.get(name))

  async function connectionOf(name: string): Promise<Connection> {
    await connections.sync()
    return connections.of((await servers.get(name)).name)
  }

  async function changed(): Promise<void> {
    await connections.sync()
    events.changed('mcp')
    events.changed('catalogue')
  }

  async function restart(name: string): Promise<McpServer> {
    const connection = await connectionOf(name)
    await connection.stop()
    // A failure is told in the server's state.
    await connection.use(async () => undefined).catch(() => undefined)
    await changed()
    return current(name)
  }

  async function runImport(request: ImportRequest, dryRun: boolean): Promise<ImportEntry[]> {
    const { importServers } = await import('./config/import')
    return importServers(servers, env, request, { dryRun })
  }

  return {
    'mcp.list': async () => (await connections.sync()).map(describe),
    async 'mcp.get'({ name }) {
      const { log } = await connectionOf(name)
      const server = await servers.get(name)
      const tools = (server.listing?.tools ?? []).map(({ name: offered, definition, skipped }) => ({
        name: offered,
        original: definition.name,
        description: descriptionOf(definition),
        schema: schemaOf(definition),
        hint: hintOf(definition),
        skipped,
      }))
      return { ...describe(server), tools, log: log.read() }
    },
    async 'mcp.save'({ name, config, replace }) {
      if (!replace && (await servers.find(name))) throw problems.nameTaken(name)
      await servers.save({ name, config })
      await changed()
      return current(name)
    },
    async 'mcp.update'({ name, ...change }) {
      await servers.update(name, change)
      await changed()
      return current(name)
    },
    async 'mcp.remove'({ name }) {
      await servers.remove(name)
      await changed()
    },
    'mcp.restart': ({ name }) => restart(name),
    async 'mcp.signIn'({ name }) {
      const connection = await connectionOf(name)
      const server = await servers.get(name)
      const config = await servers.launchConfig(server)
      if (config.transport === 'stdio') throw problems.noSignIn()
      // The server's refusal says where to sign in, and for which scope.
      if (!connection.signIn.wasChallenged) await restart(name)
      await connection.signIn.run(config, timings.signInMs)
      return restart(name)
    },
    async 'mcp.resetSignIn'({ name }) {
      const connection = await connectionOf(name)
      await connection.stop()
      await connection.signIn.reset()
      await changed()
    },
    'mcp.previewImport': (request) => runImport(request, true),
    async 'mcp.import'(request) {
      const report = await runImport(request, false)
      await changed()
      return report
    },
    'mcp.resources': async ({ name }) =>
      (await connectionOf(name)).use((session) => listResources(redacting(session, secrets))),
    'mcp.readResource': async ({ name, uri, values }) =>
      (await connectionOf(name)).use((session) => readResource(session, secrets, uri, values)),
    'mcp.prompts': async () =>
      (await servers.usable()).flatMap(
        ({ name, listing }) => listing?.prompts.map((prompt) => ({ ...prompt, server: name })) ?? [],
      ),
    'mcp.getPrompt': async ({ name, prompt, values }) =>
      (await connectionOf(name)).use((session) => getPrompt(redacting(session, secrets), prompt, values)),
    'elicitation.list': async (_, identity) => elicitations.list(identity),
    'elicitation.answer': ({ id, ...answer }, identity) => elicitations.answer(identity, id, answer),
  }
}
