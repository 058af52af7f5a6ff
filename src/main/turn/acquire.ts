import type { Call } from '@shared/call'
import type { Assembly, Lease } from '../agents/assembly'
import { offerOf } from '../agents/offers'
import { memoize, memoizeWith } from '../memoize'
import type { Database } from '../store/database'
import { judge, narrowToolset, type Verdict } from '../tools/filter'
import { budgetFor } from './compaction'
import { readResultTool } from './long-results'
import type { Run } from './run'

interface Place extends Pick<Run, 'parts' | 'identity' | 'conversation'> {
  readonly turn: Pick<Run['turn'], 'resources'>
  readonly signal: AbortSignal
}

/** A slow MCP server must not hold up Stop. A lease that comes after it is let go. */
function unlessStopped(coming: Promise<Lease>, signal: AbortSignal): Promise<Lease> {
  return new Promise((resolve, reject) => {
    const stop = (): void => reject(signal.reason)
    if (signal.aborted) stop()
    signal.addEventListener('abort', stop)
    void coming
      .then((lease) => (signal.aborted ? lease.release() : resolve(lease)), reject)
      .finally(() => signal.removeEventListener('abort', stop))
  })
}

function underCaller(expert: Assembly, caller: Assembly): Assembly {
  const toolset = narrowToolset(expert.toolset, caller.toolset)
  return {
    ...expert,
    toolset,
    offers: expert.offers.filter(({ name }) => !toolset.verdicts.get(name)?.hidden),
  }
}

/** Adds a tool that belongs to one thread, and so to no assembly that conversations share. */
export function withVerdict(assembly: Assembly, verdict: Verdict): Assembly {
  if (verdict.hidden) return assembly
  const { toolset, offers } = assembly
  return {
    ...assembly,
    toolset: { ...toolset, verdicts: new Map(toolset.verdicts).set(verdict.tool.name, verdict) },
    offers: [...offers, offerOf(verdict.tool)],
  }
}

/** The size of a page follows from the model, which a conversation can change. */
const withReadResult = memoize((db: Database) =>
  memoizeWith((assembly: Assembly, contextWindow: number): Assembly => {
    const tool = readResultTool(db, budgetFor(contextWindow).resultBytes)
    return withVerdict(assembly, judge(tool, { ...assembly.toolset.filter, wants: () => true }))
  }),
)

async function acquireChain(place: Place, chain: readonly Call[], contextWindow?: number): Promise<Lease> {
  const { parts, identity, conversation, turn } = place
  const parent = chain.at(-1)
  if (!parent)
    return parts.registry.acquire({
      identity,
      contextWindow,
      resources: turn.resources ?? conversation.resources,
    })

  const caller = await acquireChain(place, chain.slice(0, -1), contextWindow)
  try {
    const { expert } = parent.arguments
    const lease = await parts.registry.acquire({
      identity,
      contextWindow,
      // The tools that a flow names are for its tool nodes, and not for its agents.
      resources:
        turn.resources?.filter((resource) => !resource.startsWith('tool:')) ?? conversation.resources,
      expertKey: typeof expert === 'string' ? expert : undefined,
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
  const lease = await unlessStopped(acquireChain(place, chain, chosen?.contextWindow), place.signal)
  const { agent } = lease.assembly
  const hasOwnModel = chain.length > 0 && (agent.modelId !== null || agent.tier !== 'main')
  const model = chosen && !hasOwnModel ? chosen : lease.assembly.model
  const assembly = withReadResult(place.parts.db)(lease.assembly, model.contextWindow)
  return { assembly: { ...assembly, model }, release: () => lease.release() }
}
