import type { Approval, Call } from '@shared/call'

/** A call that asks, or has asked, for approval. */
export type ApprovalCall = Call & { approval: Approval }

export function hasApproval(call: Call): call is ApprovalCall {
  return call.approval !== null
}

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>()
  for (const item of items) {
    const group = groups.get(keyOf(item))
    if (group) group.push(item)
    else groups.set(keyOf(item), [item])
  }
  return [...groups.values()]
}
