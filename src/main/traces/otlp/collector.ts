import { phrase, type Phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Fetch } from '../../host'

export type Signal = 'traces' | 'metrics'
export type HeaderValues = Record<string, string>

/** Quitting waits for the last export, so a collector that is down must not hold it for long. */
const timeoutMs = 3000

/** The address under which `/v1/traces` and `/v1/metrics` lie, though one of those was pasted. */
export function collectorAddress(typed: string): string {
  const text = typed.normalize('NFKC').trim()
  const url = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined
  if (!url || url.username || url.password || url.search) {
    throw new Problem(
      'bad_collector',
      phrase(
        '请填写 OTLP/HTTP 地址，例如 https://otel.example.com:4318。密码和令牌请填在请求头里，不要放进地址。',
        'Enter an OTLP/HTTP address, such as https://otel.example.com:4318. A password or a token belongs in the headers, not in the address.',
      ),
    )
  }
  return url.origin + url.pathname.replace(/(\/v1\/(traces|metrics))?\/*$/, '')
}

/** One `Name: value` or `Name=value` on each line. An error names the line and not its text, which may be secret. */
export function readHeaders(text: string): HeaderValues {
  const entries = text.split('\n').flatMap((line, index) => {
    if (line.trim() === '') return []
    const [, name, value] = /^([\w-]+)\s*[:=]\s*([ -~]+)$/.exec(line.trim()) ?? []
    if (name && value) return [[name.toLowerCase(), value] as const]
    throw new Problem(
      'bad_header',
      phrase(
        `请求头第 ${index + 1} 行不是“名称: 值”的形式，或含有非英文字符。`,
        `Line ${index + 1} of the headers is not “Name: value” in ASCII.`,
      ),
    )
  })
  return Object.fromEntries(entries)
}

function refusal(url: string, status: number): Phrase {
  const next =
    status === 401 || status === 403
      ? phrase('请检查请求头。', 'Check the headers.')
      : phrase(
          '请确认这是 OTLP/HTTP 地址（通常是 4318 端口）。',
          'Check that it is the OTLP/HTTP address, usually on port 4318.',
        )
  return phrase(`${url} 返回了 HTTP ${status}。${next.zh}`, `${url} answered HTTP ${status}. ${next.en}`)
}

/** No redirect is followed, so the headers reach only the address that they were saved for. */
export async function post(
  fetch: Fetch,
  { endpoint, headers }: { endpoint: string; headers: HeaderValues },
  signal: Signal,
  body: Uint8Array,
): Promise<void> {
  const url = `${endpoint}/v1/${signal}`
  const response = await fetch(url, {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/x-protobuf' },
    body: new Uint8Array(body),
    redirect: 'manual',
    signal: AbortSignal.timeout(timeoutMs),
  }).catch((cause: unknown) => {
    const message = phrase(
      `连不上 ${url}。请检查网络、代理和端口（OTLP/HTTP 通常是 4318）。`,
      `${url} cannot be reached. Check the network, the proxy and the port, which for OTLP/HTTP is usually 4318.`,
    )
    throw new Problem('collector_unreachable', message, { cause })
  })
  await response.body?.cancel()
  const isPage = response.headers.get('content-type')?.includes('html')
  if (!response.ok || isPage) throw new Problem('collector_refused', refusal(url, response.status))
}
