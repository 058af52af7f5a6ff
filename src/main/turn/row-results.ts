import type { StoredCall } from '../store/calls'
import { callText } from './call-text'
import { pageOf } from './long-results'

const smallestShare = 300

/** The model made one call for all the rows, so their own calls are told within its result, and never beside it. */
export const rowProviderId = (asking: StoredCall, row: number): string => `row:${asking.id}:${row}`

/** The calls that were made for the rows that `asking` asked for. */
export function rowsOf(asking: StoredCall, calls: readonly StoredCall[]): StoredCall[] {
  return calls.filter(({ providerId }) => providerId.startsWith(`row:${asking.id}:`))
}

export const isRow = ({ providerId }: StoredCall): boolean => /^row:[\da-f-]{36}:\d+$/.test(providerId)

function outcomeOf(row: StoredCall, maxBytes: number): string {
  const { id, status, approval, readBack } = row
  const isPlainWrite = status === 'done' && readBack === 'matches' && !approval?.edited
  if (isPlainWrite) return 'Done.'
  const edited = approval?.edited ? `${JSON.stringify(row.arguments)} ` : ''
  return edited + pageOf(callText(row), id, 0, maxBytes).replace(/(?<=^Error: )Row \d+: /, '')
}

/** Rows that ended alike share a line. */
export function rowResults(rows: readonly StoredCall[], maxBytes: number): { text: string; cut: boolean } {
  const share = Math.max(smallestShare, Math.floor(maxBytes / rows.length))
  const byOutcome = new Map<string, string[]>()
  for (const row of rows) {
    const outcome = outcomeOf(row, share)
    byOutcome.set(outcome, [...(byOutcome.get(outcome) ?? []), ...row.providerId.split(':').slice(-1)])
  }
  return {
    text: Array.from(byOutcome, ([outcome, numbers]) => `\nRow ${numbers.join(', ')}: ${outcome}`).join(''),
    cut: rows.some((row) => Buffer.byteLength(callText(row)) > share),
  }
}
