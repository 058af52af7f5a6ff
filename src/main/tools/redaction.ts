import type { Secrets } from '../secrets/secrets'

/** A server can echo the token that it was sent, in a result or in an error. */
export function withoutSecrets<Value>(value: Value, secrets: Pick<Secrets, 'redact'>): Value {
  if (typeof value === 'string') return secrets.redact(value) as Value
  if (Array.isArray(value)) return value.map((item: unknown) => withoutSecrets(item, secrets)) as Value
  if (typeof value !== 'object' || value === null) return value
  const entries = Object.entries(value).map(([key, item]: [string, unknown]) => [
    key,
    withoutSecrets(item, secrets),
  ])
  return Object.fromEntries(entries) as Value
}
