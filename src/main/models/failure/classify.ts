import { rootCause } from '../../root-cause'
import { isObject, object, parseJson, text } from '../../json'
import { Failure, type FailureKind } from './failure'

const maxBodyRead = 8000

/** Wording that only a passing limit has, whatever billing words stand beside it. */
const passingLimit =
  /retryDelay|allocated quota exceeded|#token-limit|throttling|rate.?limit|per min|too many requests|\b[rt]pm\b|限流|频率|并发/i

/** The first that fits the body decides. Statuses come second, because gateways change them. */
const wordings: readonly (readonly [FailureKind, RegExp])[] = [
  [
    'billing',
    /insufficient[_ ](user_)?(quota|balance|credits)|exceeded.{1,12}current.quota|credit balance|balance is insufficient|arrearage|overdue|budget.{0,12}exceeded|"code":"?(1113|130[489]|131[01])\b|余额不足|欠费|额度已用尽/i,
  ],
  [
    'overflow',
    /context[_ ](length|window|size).{0,12}exceed|exceed.{0,40}context[_ ](length|window|size|limit)|maximum (context|prompt) length|than the (context|maximum model) length|(tokens|characters)_too_long|"code":"?1261\b|(prompt is|input is|input token length) too long|context the overflows|n_keep.{0,12}>= n_ctx|range of input length|input token count.{0,40}exceeds|exceed(ed|s)? (model token limit|max message tokens|max_(seq_len|prompt_tokens))|reduce the length of the messages|request_too_large|prompt ?超长/i,
  ],
  [
    'no_tools',
    /enable-auto-tool-choice|requires --jinja|(not|n't) support (tool|function)|support tool use|(function call(ing)?|tool (use|calling)|tools) (is|are) not supported(?!.*reasoning_effort)/i,
  ],
  ['too_many_tools', /'tools': array too long|maximum (number of|of \d+) (tools|functions)|too many tools/i],
  [
    'bad_schema',
    /invalid.{1,12}schema|function_?declarations|flavored json schema|input_schema|schema conversion|invalid_function_parameters/i,
  ],
  [
    'filtered',
    /content_filter|content (management )?policy|data_?inspection_?failed|content exists risk|SensitiveContent|RiskDetection|unsafe_request|input was flagged|"code":"?1301\b/i,
  ],
  // LiteLLM with no database says the last of these to any key but its own.
  [
    'wrong_key',
    /(invalid|incorrect)[_ ](x-)?api[_ -]?key|api[_ ]key[_ ](not valid|invalid|expired)|no connected db/i,
  ],
  [
    'unknown_name',
    /model_?not_?(found|open)|DeploymentNotFound|(invalid|unknown|no such|not a valid)[_ ]model|model\b.{0,120}(not found|not exist)|model '[^']+' is not supported|not found the model|supported API model names|"code":"?1211\b|模型不存在|无可用渠道/i,
  ],
]

function kindOfStatus(status: number | undefined): FailureKind {
  if (status === undefined || status === 408 || status >= 500) return 'server_error'
  const kinds: Record<number, FailureKind> = {
    401: 'wrong_key',
    402: 'billing',
    403: 'forbidden',
    404: 'wrong_address',
    405: 'wrong_address',
    407: 'unreachable',
    413: 'overflow',
    429: 'throttled',
  }
  return kinds[status] ?? 'refused'
}

function kindOf(status: number | undefined, body: string): FailureKind {
  const byStatus = kindOfStatus(status)
  // OpenRouter answers 402 while the requests under way could use up the balance.
  if (body.includes('in_flight_budget')) return 'throttled'
  // Qianfan answers 401 to a good key that lacks one model.
  if (byStatus === 'wrong_key' && body.includes('"invalid_model"')) return 'forbidden'
  if (byStatus === 'wrong_key' || byStatus === 'billing') return byStatus
  if (passingLimit.test(body) && status !== 403) return 'throttled'
  const byWording = wordings.find(([, wording]) => wording.test(body))?.[0]
  return byStatus === 'throttled' && byWording !== 'billing' ? byStatus : (byWording ?? byStatus)
}

/** Finds the sentence for people in a nested, flat, listed or `detail` body. */
function messageOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(messageOf).join('; ')
  if (!isObject(value)) return text(value)
  const inner = [value.error, value.message, value.detail, value.msg, value.error_msg, value.base_resp]
  return inner.map(messageOf).find(Boolean) ?? text(value.status_msg)
}

function retryAfterMs(headers: Headers | undefined, body: string): number | undefined {
  const after = headers?.get('retry-after') ?? /"retryDelay":"([\d.]+)s"/.exec(body)?.[1] ?? ''
  const readings = [
    Number.parseFloat(headers?.get('retry-after-ms') ?? ''),
    after ? Number(after) * 1000 : NaN,
    Math.max(0, Date.parse(after) - Date.now()),
  ]
  return readings.find((milliseconds) => milliseconds >= 0)
}

/** An error that came under status 200 often names the status that it should have had. */
function statusWithin(payload: unknown): number | undefined {
  const outer = object(Array.isArray(payload) ? payload[0] : payload)
  const { code, status, type } = isObject(outer.error) ? outer.error : outer
  const named = [code, status].map(Number).find((number) => number >= 400 && number < 600)
  return named ?? (type === 'invalid_request_error' ? 400 : undefined)
}

/** Validation errors repeat the request under `input`, where any word could turn up. */
function withoutEcho(key: string, value: unknown): unknown {
  return key === 'input' ? undefined : value
}

export function isWebPage(body: string): boolean {
  return /^\s*</.test(body)
}

/** `payload` is the parsed error body, or its text if it is not JSON. */
export function refusal(payload: unknown, httpStatus?: number, headers?: Headers): Failure {
  if (httpStatus && httpStatus >= 300 && httpStatus < 400) {
    return new Failure('redirected', headers?.get('location')?.split('?')[0], { status: httpStatus })
  }
  const parsed = typeof payload === 'string' ? (parseJson(payload) ?? payload) : payload
  const source = typeof parsed === 'string' ? parsed : (JSON.stringify(parsed, withoutEcho) ?? '')
  const body = isWebPage(source) ? '' : source.slice(0, maxBodyRead)
  const status = httpStatus ?? statusWithin(parsed)
  return new Failure(kindOf(status, body), body && (messageOf(parsed) || body), {
    status,
    body,
    retryAfterMs: retryAfterMs(headers, body),
  })
}

export function networkFailure(error: unknown, otherwise: 'unreachable' | 'interrupted'): Failure {
  const reason = rootCause(error)
  if (/CERT|UNABLE_TO_VERIFY/.test(reason)) return new Failure('certificate', reason)
  if (/redirect/i.test(reason)) return new Failure('redirected')
  return new Failure(/WRONG_VERSION_NUMBER|SSL_PROTOCOL/.test(reason) ? 'wrong_address' : otherwise, reason)
}

/** The window that an overflow error names, if it does. */
export function windowNamedIn({ body }: Failure): number | undefined {
  const named =
    /(?:"n_ctx":|n_ctx \(|context length (?:is|of only) |model token limit ?: |tokens > |input length should be \[1, )(\d{4,})/.exec(
      body,
    )
  return named ? Number(named[1]) : undefined
}
