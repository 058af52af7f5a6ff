import type { Secrets } from '@main/secrets/secrets'
import { withoutSecrets } from '@main/tools/redaction'
import type { Session } from './session'

/** A server may repeat a secret that it was given, in what is then stored, shown or sent to a model. */
export function redacting(session: Session, secrets: Pick<Secrets, 'redact'>): Session {
  return {
    offers: (capability) => session.offers(capability),
    request: async (...request) => withoutSecrets(await session.request(...request), secrets),
    close: () => session.close(),
  }
}
