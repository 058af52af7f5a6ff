import type { Call } from '@shared/call'
import type { Assembly, Lease } from '../agents/assembly'
import { offerOf } from '../agents/offers'
import { judge, narrowToolset } from '../tools/filter'
import { budgetFor } from './compaction'
import { readResultTool } from './long-results'
import type { Run } from './run'

type Place = Pick<Run, 'parts' | 'identity' | 'conversation'> & { turn: Pick<Run['turn'], 'resources'> }

function underCaller(expert: Assembly, caller: Assembly): Assembly {
  const toolset = narrowToolset(expert.toolset, caller.toolset)
  return {
    ...expert,
    toolset,
    offers: expert.offers.filter(({ name }) => !toolset.verdicts.get(name)?.hidden),
  }
}

/** The size of a page follows from the model, which a conversation can change, so no assembly holds this. */
function withReadResult(assembly: Assembly, { parts }: Place): Assembly {
  const { toolset, offers, model } = assembly
  const tool = readResultTool(parts.db, budgetFor(model.contextWindow).resultBytes)
  const verdict = judge(tool, { ...toolset.filter, wants: () => true })
  if (verdict.hidden) return assembly
  return {
    ...assembly,
    toolset: { ...toolset, verdicts: new Map(toolset.verdicts).set(tool.name, verdict) },
    offers: [...offers, offerOf(tool)],
  }
}

async function acquireChain(place: Place, chain: readonly Call[]): Promise<Lease> {
  const { parts, identity, conversation, turn } = place
  const resources = turn.resources ?? conversation.resources
  const parent = chain.at(-1)
  if (!parent) return parts.registry.acquire({ identity, resources })

  const caller = await acquireChain(place, chain.slice(0, -1))
  try {
    const lease = await parts.registry.acquire({
      identity,
      resources,
      expertKey: String(parent.arguments.expert),
    })
    return { assembly: underCaller(lease.assembly, caller.assembly), release: () => lease.release() }
  } finally {
    caller.release()
  }
}

/**
 * The assembly for the thread at the end of a chain of delegations, under the limits of each agent before
 * it. The conversation's choice of model holds for every agent that names none of its own.
 */
export async function acquireFor(place: Place, chain: readonly Call[]): Promise<Lease> {
  const { modelId } = place.conversation
  const chosen =
    modelId === null ? null : await place.parts.modelFor(place.identity, { modelId, tier: 'main' })
  const lease = await acquireChain(place, chain)
  const { agent, model } = lease.assembly
  const hasOwnModel = chain.length > 0 && (agent.modelId !== null || agent.tier !== 'main')
  const assembly = { ...lease.assembly, model: chosen && !hasOwnModel ? chosen : model }
  return { assembly: withReadResult(assembly, place), release: () => lease.release() }
}
