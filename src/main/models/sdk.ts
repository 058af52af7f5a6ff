import { APIError, OpenAI } from 'openai'
import type { Fetch } from '../host'
import { networkFailure, refusal } from './failure/classify'

/** The watchdog keeps the time, so the SDK's own limit is out of the way. */
const neverMs = 2 ** 31 - 1

export interface Call {
  readonly path: string
  /** JSON. Absent for a GET. */
  readonly body?: string
  readonly headers: Readonly<Record<string, string>>
  readonly signal: AbortSignal
}

/** The `openai` client with nothing taken from the environment, no retries and no redirects. */
export class Sdk extends OpenAI {
  constructor(baseURL: string, fetch: Fetch) {
    super({
      baseURL,
      fetch,
      apiKey: 'set-per-request',
      adminAPIKey: null,
      organization: null,
      project: null,
      maxRetries: 0,
      timeout: neverMs,
      logLevel: 'off',
      fetchOptions: { redirect: 'manual' },
    })
    // It fills these from OPENAI_CUSTOM_HEADERS, whatever the address, and no option turns that off.
    this._options.defaultHeaders = undefined
  }

  /** Throws a `Failure`. */
  async send({ path, body, headers, signal }: Call): Promise<Response> {
    try {
      return await this.request({
        method: body ? 'post' : 'get',
        path,
        signal,
        ...(body && { body }),
        headers: {
          authorization: null,
          // Unlike a write to the backend, this may go over a reused connection: repeating it does no harm.
          connection: 'keep-alive',
          'x-stainless-timeout': null,
          'content-type': body ? 'application/json' : null,
          ...headers,
        },
      }).asResponse()
    } catch (error) {
      if (error instanceof APIError && error.status)
        throw refusal(error.error.body, error.status, error.headers)
      throw networkFailure(error, 'unreachable')
    }
  }

  /** The SDK's own drops the fields beside a body's `error`, which often hold the reason. */
  protected override makeStatusError(
    status: number,
    json: object | undefined,
    text: string | undefined,
    headers: Headers,
  ): APIError {
    return new APIError(status, { body: json ?? text }, text, headers)
  }
}
