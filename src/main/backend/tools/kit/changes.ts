import { isDeepStrictEqual } from 'node:util'
import type { CallRequest } from '@shared/call'
import type { Phrase } from '@shared/phrase'
import type { Change, Preview } from '@shared/result'
import type { Backend } from '../../backend'
import { cellOf, dataOf, headingOf, isEmpty, shownFields, type RecordKind } from './record-kind'
import { nothingToChange } from './refusals'

/** `''` and null are both nothing, and the order of a record's roles means nothing. */
export function isSame(one: unknown, other: unknown): boolean {
  if (isEmpty(one) || isEmpty(other)) return isEmpty(one) && isEmpty(other)
  if (Array.isArray(one) && Array.isArray(other)) return isDeepStrictEqual(new Set(one), new Set(other))
  return one === other
}

/** Undefined is a value that the account may not read, which is not the same as an empty one. */
function differs(before: unknown, after: unknown): boolean {
  return before === undefined ? after !== undefined : !isSame(before, after)
}

/** Keeps the effects that apply, so that each can be written as `condition && phrase`. */
export function effects(...candidates: (Phrase | false | undefined)[]): Phrase[] {
  return candidates.filter((effect) => !!effect)
}

export function asContext<Row>(kind: RecordKind<Row>, row: Row): Change[] {
  return shownFields(kind, row, false).map(({ value, ...heading }) => ({ ...heading, after: value }))
}

export function previewCreation<Row>(kind: RecordKind<Row>, row: Row, told: Phrase[] = []): Preview {
  return { subject: kind.title(row), changes: asContext(kind, row), effects: told }
}

export function previewDeletion<Row>(kind: RecordKind<Row>, row: Row, told: Phrase[] = []): Preview {
  const changes = asContext(kind, row).map(({ after, ...heading }) => ({ ...heading, before: after }))
  return { subject: kind.title(row), changes, effects: told, destructive: true }
}

/** The rest of the record follows the changes, so that any edit by someone else makes a different preview. */
export function previewUpdate<Row>(
  kind: RecordKind<Row>,
  before: Row,
  after: Row,
  told: Phrase[] = [],
): Preview {
  const differing = Object.values(kind.fields).filter(({ property }) =>
    differs(before[property], after[property]),
  )
  if (differing.length === 0) throw nothingToChange(kind.title(before))

  const changes = differing
    .filter(({ internal }) => !internal)
    .map((field) => ({
      ...headingOf(field),
      ...(before[field.property] !== undefined && { before: cellOf(before, field) }),
      after: cellOf(after, field),
    }))
  const rest = asContext(kind, before).filter(
    ({ label }) => !changes.some((change) => change.label === label),
  )
  return { subject: kind.title(before), changes: [...changes, ...rest], effects: told }
}

/** The part of a patch that changes something. Resending the rest can have effects of its own. */
export function changedOnly<Row>(before: Row, patch: Partial<Row>): Partial<Row> {
  const changed = Object.entries(patch).filter(([property, value]) =>
    differs(before[property as keyof Row], value),
  )
  return Object.fromEntries(changed) as Partial<Row>
}

/** The call that names the same record and puts back what a patch replaced, if the account could read that. */
export function inverseUpdate<Row>(
  call: CallRequest,
  kind: RecordKind<Row>,
  before: Row,
  patch: Partial<Row>,
  { timeZone }: Backend,
): CallRequest | undefined {
  const replaced = Object.entries(kind.fields).filter(([, { property }]) => property in patch)
  if (replaced.some(([, { property }]) => before[property] === undefined)) return undefined
  const old = dataOf(kind, before, timeZone)
  const restored = Object.fromEntries(replaced.map(([key]) => [key, old[key] ?? '']))
  return { tool: call.tool, arguments: { ...call.arguments, ...restored } }
}
