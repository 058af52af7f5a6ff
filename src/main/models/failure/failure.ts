/** What may come of trying again: the same model may recover, only another may help, or neither. */
const remedies = {
  unreachable: 'retry',
  throttled: 'retry',
  server_error: 'retry',
  interrupted: 'retry',
  silent: 'fallback',
  busy: 'fallback',
  billing: 'fallback',
  certificate: 'none',
  redirected: 'none',
  wrong_address: 'none',
  wrong_key: 'none',
  key_lost: 'none',
  forbidden: 'none',
  unknown_name: 'none',
  overflow: 'none',
  no_tools: 'none',
  too_many_tools: 'none',
  bad_schema: 'none',
  filtered: 'none',
  too_large: 'none',
  refused: 'none',
} as const

export type FailureKind = keyof typeof remedies

interface Particulars {
  readonly status?: number
  readonly retryAfterMs?: number
  /** The whole error body, in which a correction looks for the parameter at fault. */
  readonly body?: string
}

/** Why a request gave no reply. Its message is the server's own, and may hold a secret. */
export class Failure extends Error {
  readonly kind: FailureKind
  readonly status: number | undefined
  readonly retryAfterMs: number | undefined
  readonly body: string

  constructor(kind: FailureKind, message = '', { status, retryAfterMs, body = '' }: Particulars = {}) {
    super(message)
    this.kind = kind
    this.status = status
    this.retryAfterMs = retryAfterMs
    this.body = body
  }

  get remedy(): (typeof remedies)[FailureKind] {
    return remedies[this.kind]
  }
}
