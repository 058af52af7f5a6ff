import { estimateTokenCount } from 'tokenx'
import type { libraryContract } from '@shared/contract/library'
import type { Identity } from '@shared/identity'
import type { ResourceSet } from '@shared/resource'
import type { ToolListing } from '@shared/tool'
import type { Routes } from '../dispatch'
import type { Foundation } from '../foundation'
import type { Tool } from '../tools/tool'
import type { Registry } from './assembly'
import { resourceChoices, unknownResources, type Stock } from './choices'
import { editingRoutes } from './editing-routes'
import { Library, type Base } from './library'
import { listingOf, previewAssembly } from './listing'
import { pickerRoutes, type Read } from './picker'
import { AssemblyRegistry } from './registry'
import { resourceSetRoutes } from './resource-sets'
import { shippedAgents } from './shipped/agents'
import { shippedPacks, withBuiltIns } from './shipped/packs'
import type { Neighbours } from './transfer/pack-export'
import { transferRoutes } from './transfer/routes'
import { createWorkshop, type Suppliers } from './workshop'

export interface AgentsNeeds extends Pick<Foundation, 'db' | 'events' | 'policy'>, Suppliers, Neighbours {
  readonly builtInTools: readonly Tool[]
  readonly read: Read
}

export interface Agents {
  readonly registry: Registry
  agentKeys(): Promise<string[]>
  defaultResources(identity: Identity): Promise<ResourceSet>
  listTools(identity: Identity, resources: ResourceSet, connect: boolean): Promise<ToolListing[]>
  readonly routes: Routes<typeof libraryContract>
  close(): void
}

async function loadBase(needs: AgentsNeeds): Promise<Base> {
  const shipped = { agents: shippedAgents, packs: shippedPacks, skills: [] }
  if (needs.policy.packs.length === 0)
    return { shipped, provided: { agents: [], packs: [], skills: [] }, problems: [] }
  const { providedPacks } = await import('./transfer/provided')
  return { shipped, ...(await providedPacks(needs.policy.packs, needs.db, needs)) }
}

export function createAgents(needs: AgentsNeeds): Agents {
  const { db, events, catalogue, builtInTools } = needs
  const library = new Library(
    db,
    events,
    () => loadBase(needs),
    (pack) => withBuiltIns(pack, builtInTools),
  )
  const workshop = createWorkshop(library, needs)
  const registry = new AssemblyRegistry(workshop, catalogue)
  const sets = resourceSetRoutes(needs)

  async function stock(identity: Identity): Promise<Stock> {
    const { toolset } = await previewAssembly(workshop, { identity, resources: [] })
    return { library: await library.snapshot(), toolset, servers: (await needs.servers?.()) ?? [] }
  }

  return {
    registry,
    agentKeys: async () => [...(await library.snapshot()).agents.keys()],
    defaultResources: (identity) => sets['resourceSet.default']({}, identity),
    async listTools(identity, resources, connect) {
      if (!connect) return listingOf(await previewAssembly(workshop, { identity, resources }))
      const lease = await registry.acquire({ identity, resources })
      lease.release()
      return listingOf(lease.assembly)
    },
    routes: {
      ...editingRoutes(library, db),
      ...transferRoutes(library, events, needs),
      ...sets,
      ...pickerRoutes(needs.read),
      async 'agent.preview'(request, identity) {
        const assembly = await previewAssembly(workshop, { ...request, identity })
        const { system } = assembly
        return { system, systemTokens: estimateTokenCount(system), tools: listingOf(assembly) }
      },
      'resource.list': async (_, identity) => resourceChoices(await stock(identity)),
      'resource.unknown': async ({ resources }, identity) =>
        unknownResources(await stock(identity), resources),
    },
    close: () => registry.close(),
  }
}
