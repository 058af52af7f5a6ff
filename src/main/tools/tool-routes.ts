import type { toolContract } from '@shared/contract/tools'
import type { Identity } from '@shared/identity'
import type { ResourceSet } from '@shared/resource'
import type { ToolListing } from '@shared/tool'
import type { Routes } from '../dispatch'
import type { RuleBook } from './rule-book'

interface Listings {
  defaultResources(identity: Identity): Promise<ResourceSet>
  listTools(identity: Identity, resources: ResourceSet, connect: boolean): Promise<ToolListing[]>
}

export function toolRoutes(ruleBook: RuleBook, listings: Listings): Routes<typeof toolContract> {
  return {
    'tool.list': async ({ resources, connect }, identity) =>
      listings.listTools(identity, resources ?? (await listings.defaultResources(identity)), connect),
    'rule.list': (_input, identity) => ruleBook.personal(identity),
    'rule.set': ({ pattern, decision }, identity) => ruleBook.set(identity, pattern, decision),
  }
}
