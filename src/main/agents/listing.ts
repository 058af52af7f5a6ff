import { entryAgentKey, innerToolNames } from '@shared/agent'
import type { ToolListing } from '@shared/tool'
import { narrowToolset } from '../tools/filter'
import type { Assembly, AssemblyRequest } from './assembly'
import { tokensOf } from './offers'
import { resourcesOf } from './scope'
import type { Workshop } from './workshop'

/** An assembly to look at. It is built as a turn's would be, but starts no server and is not cached. */
export async function previewAssembly(workshop: Workshop, request: AssemblyRequest): Promise<Assembly> {
  const assembly = workshop.assemble(await workshop.gather(request, await workshop.scope(request), null))
  if (assembly.agent.key === entryAgentKey) return assembly
  const caller = await previewAssembly(workshop, { ...request, expertKey: entryAgentKey })
  return { ...assembly, toolset: narrowToolset(assembly.toolset, caller.toolset) }
}

export function listingOf({ toolset }: Assembly): ToolListing[] {
  return Array.from(toolset.verdicts.values(), ({ tool, decision, hidden }) => ({
    name: tool.name,
    title: tool.title,
    description: tool.description,
    source: tool.source,
    effect: tool.effect,
    schema: tool.schema,
    resources: innerToolNames.has(tool.name) ? [] : resourcesOf(tool),
    tokens: tokensOf([tool]),
    decision,
    hidden,
  }))
}
