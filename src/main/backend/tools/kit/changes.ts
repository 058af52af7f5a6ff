import { isDeepStrictEqual } from 'node:util'
import type { Arguments, CallRequest } from '@shared/call'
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
  const differing = Object.values(kind.fields).filter(
    ({ property }) => !isSame(before[property], after[property]),
  )
  if (differing.length === 0) throw nothingToChange(kind.title(before))

  const changes = differing
    .filter(({ internal }) => !internal)
    .map((field) => ({
      ...headingOf(field),
      // Undefined is a value that the account may not read, which is not the same as an empty one.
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
  const changed = Object.entries(patch).filter(
    ([property, value]) => !isSame(before[property as keyof Row], value),
  )
  return Object.fromEntries(changed) as Partial<Row>
}

/** The same call with the values that the record held before it. */
export function inverseUpdate<Row>(
  tool: string,
  kind: RecordKind<Row>,
  before: Row,
  args: Arguments,
  { timeZone }: Backend,
): CallRequest {
  const old = dataOf(kind, before, timeZone)
  return { tool, arguments: Object.fromEntries(Object.keys(args).map((key) => [key, old[key] ?? ''])) }
}
