import { innerToolNames } from '@shared/agent'
import type { ToolListing } from '@shared/tool'
import type { Assembly, AssemblyRequest } from './assembly'
import { tokensOf } from './offers'
import { resourcesOf } from './scope'
import type { Workshop } from './workshop'

/** An assembly to look at. It is built as a turn's would be, but starts no server and is not cached. */
export async function previewAssembly(workshop: Workshop, request: AssemblyRequest): Promise<Assembly> {
  return workshop.assemble(await workshop.gather(request.identity, await workshop.scope(request), null))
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
