import type { Secrets } from '@main/secrets/secrets'
import type { Params, Session } from './session'

/** A server may repeat a secret that it was given, in what is then stored, shown or sent to a model. */
export function redacting(session: Session, secrets: Pick<Secrets, 'redact'>): Session {
  const blank = (_key: string, value: unknown): unknown =>
    typeof value === 'string' ? secrets.redact(value) : value
  return {
    offers: (capability) => session.offers(capability),
    request: async (...request) =>
      JSON.parse(JSON.stringify(await session.request(...request), blank)) as Params,
    close: () => session.close(),
  }
}
