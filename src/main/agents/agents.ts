import { backOfficePackKey } from '@shared/agent'
import type { CallRequest } from '@shared/call'
import type { libraryContract } from '@shared/contract/library'
import type { Identity } from '@shared/identity'
import { resourceSetSchema, type ResourceSet } from '@shared/resource'
import type { ToolResult } from '@shared/result'
import type { ToolListing } from '@shared/tool'
import type { Routes } from '../dispatch'
import type { Foundation } from '../foundation'
import { Setting } from '../store/setting'
import type { Tool } from '../tools/tool'
import type { Registry } from './assembly'
import { Library } from './library'
import { listingOf, previewAssembly } from './listing'
import { AssemblyRegistry } from './registry'
import { shippedAgents } from './shipped/agents'
import { shippedPacks, withBuiltIns } from './shipped/packs'
import { createWorkshop, type Suppliers } from './workshop'

export interface AgentsNeeds extends Pick<Foundation, 'db' | 'events' | 'policy'>, Suppliers {
  readonly builtInTools: readonly Tool[]
  read(identity: Identity, request: CallRequest, caller: string): Promise<ToolResult>
}

export interface Agents {
  readonly registry: Registry
  defaultResources(identity: Identity): Promise<ResourceSet>
  listTools(identity: Identity, resources: ResourceSet, connect: boolean): Promise<ToolListing[]>
  readonly routes: Routes<typeof libraryContract>
  close(): void
}

export function createAgents(needs: AgentsNeeds): Agents {
  const { db, events, catalogue, builtInTools } = needs
  const shipped = { agents: shippedAgents, packs: shippedPacks, skills: [] }
  const base = Promise.resolve({ shipped, provided: { agents: [], packs: [], skills: [] }, problems: [] })
  const library = new Library(db, events, base, (pack) => withBuiltIns(pack, builtInTools))
  const workshop = createWorkshop(library, needs)
  const registry = new AssemblyRegistry(workshop, catalogue)
  const defaultSet = new Setting(db, 'default-resources', resourceSetSchema, [`pack:${backOfficePackKey}`])

  return {
    registry,
    defaultResources: (identity) => defaultSet.of(identity).get(),
    async listTools(identity, resources, connect) {
      if (!connect) return listingOf(await previewAssembly(workshop, { identity, resources }))
      const lease = await registry.acquire({ identity, resources })
      lease.release()
      return listingOf(lease.assembly)
    },
    routes: {},
    close: () => registry.close(),
  }
}
