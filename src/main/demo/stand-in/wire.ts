import type { Context } from 'hono'
import type { Dialect } from './dialect'
import type { RequestKey } from './encryption'
import type { OpenCall, Route } from './endpoint'
import { Input } from './input'
import { translator } from './messages'
import { ContainerError, crash, forbid, refuse } from './reply'
import { clientId, type Session } from './sessions'
import type { State } from './state'
import { withoutTags } from './validation'

/** What the backend's servlet filters make of a request before any endpoint sees it. */
export async function readRequest(
  context: Context,
  state: State,
  { route, encrypted }: Route,
): Promise<Omit<OpenCall, 'company'>> {
  const { req } = context
  const hasBody = req.method === 'POST' || req.method === 'PUT'
  const keyHeader = req.header('encrypt-key')
  const { requestKey, encryption } = state
  if (encryption && encrypted && !keyHeader) forbid()

  const sent = hasBody ? await req.text() : ''
  const text = encryption && hasBody && keyHeader ? decrypt(requestKey, keyHeader, sent) : sent
  const filter = hasBody && !route.endsWith('/system/notice') ? withoutTags : String
  const query = Object.entries(req.queries()).map(([name, values = []]) => [name, filter(values.join(','))])
  return {
    state,
    dialect: state.dialect,
    query: new Input({ ...Object.fromEntries(query), ...req.param() }, 'query', state.dialect),
    body: new Input(parseBody(filter(text), route, state.dialect), 'body', state.dialect),
    token: tokenOf(context),
    userAgent: req.header('user-agent') ?? '',
    translate: translator(req.header('content-language'), state.dialect),
  }
}

function decrypt(requestKey: RequestKey, keyHeader: string, body: string): string {
  try {
    return requestKey.decrypt(keyHeader, body)
  } catch {
    throw new ContainerError()
  }
}

function parseBody(text: string, route: Route['route'], dialect: Dialect): Record<string, unknown> {
  try {
    return { ...JSON.parse(text || '{}') }
  } catch {
    if (dialect.generation === 5) throw new ContainerError(false)
    // Login parses its own body, out of reach of the handler that says 400.
    return route === 'POST /auth/login' ? crash() : refuse('请求参数格式错误', 400)
  }
}

function credential({ req }: Context, name: string): string | undefined {
  return req.header(name) ?? req.query(name)
}

export function tokenOf(context: Context): string {
  return credential(context, 'Authorization')?.match(/^Bearer (.+)/)?.[1] ?? ''
}

export function authenticate(context: Context, { sessions, dialect }: State): Session {
  const session = sessions.use(tokenOf(context))
  if (session && credential(context, 'clientid') === clientId) return session
  refuse(dialect.generation === 5 ? '认证失败，无法访问系统资源' : '登录状态异常，请重新登录', 401)
}
