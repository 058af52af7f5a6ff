import type { Call } from '@shared/call'
import { matches, matchesAny } from '@shared/patterns'
import { phrase, type Phrase } from '@shared/phrase'
import type { Case, ExpectedCall } from './case-format'
import { changedFields, inBrief, type RecordChange } from './records'

const maxStraysShown = 5

/** What happened in one attempt. The model's words are no part of it. */
export interface Facts {
  readonly calls: readonly Call[]
  readonly changes: readonly RecordChange[]
  readonly steps: number
}

/** Text is a pattern, a list is a set, and a mapping names only the fields that matter. */
function fits(expected: unknown, actual: unknown): boolean {
  if (actual === undefined) return false
  if (Array.isArray(expected)) {
    if (!Array.isArray(actual) || actual.length !== expected.length) return false
    return expected.every((item) => actual.some((other) => fits(item, other)))
  }
  if (expected === null || typeof expected !== 'object') return matches(String(expected), String(actual))
  return Object.entries(expected).every(([field, value]) => fits(value, Object(actual)[field]))
}

function isCall({ tool, arguments: args, finds, status }: ExpectedCall, call: Call): boolean {
  return (
    call.status === status &&
    matchesAny(tool, call.tool) &&
    fits(args, call.arguments) &&
    finds.every((text) => call.result?.text.includes(text))
  )
}

function isChange({ record, before, after }: RecordChange, change: RecordChange): boolean {
  const sideFits = (expected: unknown, actual: unknown): boolean =>
    expected ? fits(expected, actual) : !actual
  if (record !== change.record || !sideFits(before, change.before) || !sideFits(after, change.after))
    return false
  // A record that was there keeps every field that the case does not name.
  return !before || !after || Object.keys(changedFields(change)).every((field) => field in after)
}

/** Pairs each expected change with one of its own, moving earlier pairs aside where that helps. */
function pair(expected: readonly RecordChange[], changes: readonly RecordChange[]) {
  const pairs = new Map<RecordChange, RecordChange>()
  const place = (wanted: RecordChange, tried: Set<RecordChange>): boolean =>
    changes.some((change) => {
      if (tried.has(change) || !isChange(wanted, change)) return false
      const holder = pairs.get(change)
      tried.add(change)
      if (holder && !place(holder, tried)) return false
      pairs.set(change, wanted)
      return true
    })
  const missing = expected.filter((wanted) => !place(wanted, new Set()))
  return { missing, strays: changes.filter((change) => !pairs.has(change)) }
}

function describeCall({ tool, arguments: args, finds, status }: ExpectedCall): string {
  return [
    tool.join(' | '),
    Object.keys(args).length > 0 && JSON.stringify(args),
    finds.length > 0 && `→ ${finds.join(', ')}`,
    status !== 'done' && `(${status})`,
  ]
    .filter(Boolean)
    .join(' ')
}

function describeChange({ record, before, after }: RecordChange): string {
  return `${record} ${[before, after].map((side) => (side ? JSON.stringify(side) : '∅')).join(' → ')}`
}

const reason = (zh: string, en: string) => (what: string) => phrase(`${zh}：${what}`, `${en}: ${what}`)

/** Why the attempt fails. With no reasons, it passes. */
export function judge({ expect }: Case, { calls, changes, steps }: Facts): Phrase[] {
  const { missing, strays } = pair(expect.changes, changes)
  const forbidden = new Set(calls.map(({ tool }) => tool).filter((tool) => matchesAny(expect.never, tool)))
  const unmade = expect.calls.filter((wanted) => !calls.some((call) => isCall(wanted, call)))
  const tooMany = steps > (expect.maxSteps ?? Infinity) ? [`${steps} > ${expect.maxSteps}`] : []
  return [
    ...unmade.map(describeCall).map(reason('缺少调用', 'Missing call')),
    ...[...forbidden].map(reason('不该调用', 'Forbidden call')),
    ...missing.map(describeChange).map(reason('缺少修改', 'Missing change')),
    ...strays
      .slice(0, maxStraysShown)
      .map(inBrief)
      .map(describeChange)
      .map(reason('不该有的修改', 'Unwanted change')),
    ...tooMany.map(reason('步数过多', 'Too many steps')),
  ]
}
