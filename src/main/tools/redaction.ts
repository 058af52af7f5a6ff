import { mapValues } from '../json'
import type { Secrets } from '../secrets/secrets'

/** The name of a field that a model must neither fill nor see, and that no log keeps. */
export const secretField = /password|passwd|pwd$|secret|token(id)?$|(private|access|api)_?key/i

/** A copy of JSON data, with every text in it changed. */
export function withEachText<Value>(value: Value, change: (text: string) => string): Value {
  if (typeof value === 'string') return change(value) as Value
  if (Array.isArray(value)) return value.map((item: unknown) => withEachText(item, change)) as Value
  if (typeof value !== 'object' || value === null) return value
  return mapValues(value, (item) => withEachText(item, change)) as Value
}

/** A person can paste a key, and a server can echo the token that it was sent. */
export function withoutSecrets<Value>(value: Value, secrets: Pick<Secrets, 'redact'>): Value {
  return withEachText(value, (text) => secrets.redact(text))
}
