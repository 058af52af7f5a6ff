import type { Agent } from '@shared/agent'
import type { Identity } from '@shared/identity'
import type { ResourceSet } from '@shared/resource'
import type { ModelClient, ToolOffer } from '../models/model-client'
import type { Toolset } from '../tools/filter'
import type { Middleware } from '../tools/middleware'

/** An agent built for one resource set. It holds no conversation's state, so conversations share it. */
export interface Assembly {
  readonly agent: Agent
  /** The same bytes for as long as the assembly lives, so that prompt caches hit. */
  readonly system: string
  readonly model: ModelClient
  readonly toolset: Toolset
  /** The visible tools as the model gets them, in a fixed order. */
  readonly offers: readonly ToolOffer[]
  readonly middleware: readonly Middleware[]
}

export interface AssemblyRequest {
  readonly identity: Identity
  readonly resources: ResourceSet
  /** Absent for the entry agent. */
  readonly expertKey?: string
  /** Of the model that the conversation chose. */
  readonly contextWindow?: number
}

/** An assembly is not closed while a lease on it is out. */
export interface Lease {
  readonly assembly: Assembly
  release(): void
}

export interface Registry {
  acquire(request: AssemblyRequest): Promise<Lease>
}
