import type { Approval } from '@shared/call'
import type { Phrase } from '@shared/phrase'
import type { Cell, Change } from '@shared/result'

interface Notes {
  effects: Phrase[]
  cautions: Phrase[]
}

export interface BatchRow extends Notes {
  /** One list for each column. */
  cells: Change[][]
}

export interface BatchLayout {
  shared: Notes & { changes: Change[] }
  columns: Phrase[]
  rows: BatchRow[]
}

const keyOf = (value: unknown): string => JSON.stringify(value)

/** Parts the lists into what all of them hold and what is each one's own. */
function part<Item>(lists: Item[][]): { shared: Item[]; own: Item[][] } {
  const held = lists.map((list) => new Set(list.map(keyOf)))
  const inAll = new Set([...(held[0] ?? [])].filter((key) => held.every((keys) => keys.has(key))))
  const isShared = (item: Item): boolean => lists.length > 1 && inAll.has(keyOf(item))
  return {
    shared: lists[0]?.filter(isShared) ?? [],
    own: lists.map((list) => list.filter((i) => !isShared(i))),
  }
}

/** The subject already names the record, as in "林晓 (linxiao)". */
function isInSubject({ before, after }: Change, subject: Cell): boolean {
  if (before !== undefined || typeof subject !== 'string' || typeof after !== 'string') return false
  return subject === after || subject.startsWith(`${after} (`) || subject.endsWith(` (${after})`)
}

/** What is the same in every row is said once, so that the table holds only what differs. Nothing is left out. */
export function layOutBatch(approvals: readonly Approval[]): BatchLayout {
  const changes = part(approvals.map(({ preview }) => preview.changes))
  const effects = part(approvals.map(({ preview }) => preview.effects))
  const cautions = part(approvals.map((approval) => approval.cautions))
  const telling = changes.own.flatMap((own, row) =>
    own.filter((change) => !isInSubject(change, approvals[row]?.preview.subject ?? null)),
  )
  const columns = [...new Map(telling.map(({ label }) => [keyOf(label), label])).values()]
  return {
    shared: { changes: changes.shared, effects: effects.shared, cautions: cautions.shared },
    columns,
    rows: changes.own.map((own, index) => ({
      cells: columns.map((column) => own.filter(({ label }) => keyOf(label) === keyOf(column))),
      effects: effects.own[index] ?? [],
      cautions: cautions.own[index] ?? [],
    })),
  }
}
