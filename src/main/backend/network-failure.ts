import { phrase, type Phrase } from '@shared/phrase'

export interface Failure {
  /** The cause and the next step. */
  readonly message: Phrase
  /** Whether the backend may have got the request all the same. */
  readonly mayHaveArrived: boolean
}

/** Node nests the reason in `cause` and gives it a code; Chromium names it in the message. */
function reasonsOf(error: unknown): string[] {
  if (!(error instanceof Error)) return []
  const { code, syscall } = error as NodeJS.ErrnoException
  const inner = error instanceof AggregateError ? error.errors[0] : error.cause
  const own = typeof code === 'string' ? [syscall, code].filter(Boolean).join(' ') : error.message
  return [error.name === 'TimeoutError' ? error.name : own, ...reasonsOf(inner)]
}

const checkNetwork = phrase(
  '请检查地址、网络、VPN 和代理设置，或请管理员确认后台在运行。',
  'Check the address and your network, VPN and proxy, or ask an administrator whether the backend is running.',
)

const kinds = [
  {
    pattern: /CERT|UNABLE_TO_VERIFY|UNABLE_TO_GET_ISSUER/,
    mayHaveArrived: false,
    cause: phrase('的证书不受信任', 'has a certificate that is not trusted'),
    next: phrase(
      '如果公司使用自己的证书，请在网络设置中指定 CA 文件；否则请联系管理员。',
      'If your company issues its own, set its CA file in the network settings; otherwise ask an administrator.',
    ),
  },
  {
    pattern: /WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG|ERR_SSL_PROTOCOL_ERROR/,
    mayHaveArrived: false,
    cause: phrase('不支持 https', 'does not speak https'),
    next: phrase(
      '请检查端口，或改用 http:// 开头的地址。',
      'Check the port, or begin the address with http://.',
    ),
  },
  {
    pattern: /ENOTFOUND|EAI_AGAIN|ERR_NAME_NOT_RESOLVED/,
    mayHaveArrived: false,
    cause: phrase('的域名无法解析', 'could not be found by that name'),
    next: checkNetwork,
  },
  {
    pattern:
      /^connect |ECONNREFUSED|CONNECT_TIMEOUT|^bad port|^Proxy response|ERR_CONNECTION_REFUSED|ERR_UNSAFE_PORT|ERR_(PROXY|TUNNEL)_CONNECTION_FAILED/,
    mayHaveArrived: false,
    cause: phrase('无法连接', 'could not be reached'),
    next: checkNetwork,
  },
  {
    pattern: /TIMEOUT|TIMED_?OUT/i,
    mayHaveArrived: true,
    cause: phrase('没有及时响应', 'did not answer in time'),
    next: checkNetwork,
  },
]

const brokenOff = {
  mayHaveArrived: true,
  cause: phrase('的连接中断了', 'broke off the connection'),
  next: checkNetwork,
}

/** Explains what `fetch` threw. A request counts as not sent only where the error proves it. */
export function networkFailure(error: unknown, address: string): Failure {
  const reasons = reasonsOf(error)
  const { mayHaveArrived, cause, next } =
    kinds.find(({ pattern }) => reasons.some((reason) => pattern.test(reason))) ?? brokenOff
  const detail = reasons.at(-1) ?? String(error)
  return {
    mayHaveArrived,
    message: phrase(
      `后台 ${address} ${cause.zh}（${detail}）。${next.zh}`,
      `The backend at ${address} ${cause.en} (${detail}). ${next.en}`,
    ),
  }
}

/** Explains an HTTP answer that did not come from the API. */
export function strangeAnswer({ status, headers }: Response, address: string): Failure {
  if (status >= 300 && status < 400) {
    const target = headers.get('location')?.split('?', 1)[0] ?? '?'
    return {
      mayHaveArrived: status === 303,
      message: phrase(
        `${address} 要求跳转到 ${target}，为保护登录凭据没有跟随。如果后台已迁移，请用新地址登录。`,
        `${address} redirects to ${target}, which was not followed, to protect your sign-in. If the backend has moved, sign in at its new address.`,
      ),
    }
  }
  if (status >= 500) {
    return {
      mayHaveArrived: true,
      message: phrase(
        `后台 ${address} 暂时不可用（HTTP ${status}）。请稍后再试，或联系管理员。`,
        `The backend at ${address} is not available (HTTP ${status}). Try later, or ask an administrator.`,
      ),
    }
  }
  const what = headers.get('content-type')?.includes('html')
    ? phrase('一个网页', 'a web page')
    : phrase('无法识别的内容', 'something unreadable')
  return {
    mayHaveArrived: status < 300,
    message: phrase(
      `${address} 返回的是${what.zh}（HTTP ${status}），不是 RuoYi-Vue-Plus 的接口。请向管理员确认接口地址，它通常以 /prod-api 结尾。`,
      `${address} answered with ${what.en} (HTTP ${status}), not as the RuoYi-Vue-Plus API. Ask an administrator for the API’s address, which usually ends in /prod-api.`,
    ),
  }
}
