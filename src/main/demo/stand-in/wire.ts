import type { Context } from 'hono'
import { HTTPException } from 'hono/http-exception'
import { serverTime } from '../company/time'
import type { OpenCall, Route } from './endpoint'
import { Input } from './input'
import { translator } from './messages'
import { forbid, refuse } from './reply'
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
  if (encrypted && !keyHeader) forbid()

  const sent = hasBody ? await req.text() : ''
  const text = hasBody && keyHeader ? decrypt(context, state, keyHeader, sent) : sent
  const filter = hasBody && !route.endsWith('/system/notice') ? withoutTags : String
  const query = Object.entries(req.queries()).map(([name, values]) => [name, filter(values.join(','))])
  return {
    state,
    dialect: state.dialect,
    query: new Input({ ...Object.fromEntries(query), ...req.param() }, 'query', state.dialect),
    body: new Input(parseBody(filter(text)), 'body', state.dialect),
    token: tokenOf(context),
    userAgent: req.header('user-agent') ?? '',
    translate: translator(req.header('content-language'), state.dialect),
  }
}

function decrypt(context: Context, state: State, keyHeader: string, body: string): string {
  try {
    return state.requestKey.decrypt(keyHeader, body)
  } catch {
    const error = {
      timestamp: serverTime(),
      status: 500,
      error: 'Internal Server Error',
      path: context.req.path,
    }
    throw new HTTPException(500, { res: Response.json(error) })
  }
}

function parseBody(text: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(text || '{}') }
  } catch {
    throw new HTTPException(500, { res: new Response(null) })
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
