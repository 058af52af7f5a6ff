import { isOpen } from '@shared/call'
import type { StoredCall } from '../store/calls'
import type { Toolset } from '../tools/filter'

/**
 * Advances the calls of one step. Reads run side by side. Any other call starts after the others of its kind
 * before it, and a call that depends on an earlier one waits until that one has settled.
 */
export async function settleInOrder(
  calls: readonly StoredCall[],
  toolset: Toolset,
  advance: (call: StoredCall) => Promise<StoredCall>,
): Promise<StoredCall[]> {
  const started: { tool: string; ended: Promise<StoredCall> }[] = []
  let lastInOrder: Promise<unknown> | undefined

  for (const call of calls) {
    const tool = toolset.verdicts.get(call.tool)?.tool
    const inOrder = tool !== undefined && tool.effect !== 'read' && !tool.concurrent
    const needed = started
      .filter((earlier) => tool?.dependsOn?.includes(earlier.tool))
      .map(({ ended }) => ended)
    const ended = Promise.all([Promise.all(needed), inOrder ? lastInOrder : undefined]).then(([before]) =>
      isOpen(call) && !before.some(isOpen) ? advance(call) : call,
    )
    if (inOrder) lastInOrder = ended
    started.push({ tool: call.tool, ended })
  }

  // All must have ended before a failure is passed on, or one would go on in a turn that is over.
  const endings = started.map(({ ended }) => ended)
  await Promise.allSettled(endings)
  return Promise.all(endings)
}
