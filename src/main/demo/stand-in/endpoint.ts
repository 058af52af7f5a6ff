import type { Company, Created, Tenant } from '../company/company'
import { serverTime } from '../company/time'
import type { Dialect } from './dialect'
import type { Input } from './input'
import type { Translate } from './messages'
import type { Reply } from './reply'
import type { Session } from './sessions'
import type { State } from './state'

/** A request, decrypted and filtered, from someone who need not be signed in. */
export interface OpenCall {
  state: State
  dialect: Dialect
  company: Company
  /** The query's and the path's parameters. */
  query: Input
  body: Input
  token: string
  userAgent: string
  translate: Translate
}

export interface Call extends OpenCall {
  session: Session
  tenant: Tenant
  /** The permission that the endpoint demands. */
  permission: string | undefined
  /** Defers an effect until the change is stored, since a write's handler may run more than once. */
  afterwards(effect: () => void): void
}

export interface Route {
  route: `${'GET' | 'POST' | 'PUT' | 'DELETE'} /${string}`
  /** Whether a request that is not encrypted is refused. */
  encrypted?: true
}

export interface OpenEndpoint extends Route {
  open: true
  handle(call: OpenCall): Reply
}

export interface Endpoint extends Route {
  open?: undefined
  permission?: string
  /** Whether it also demands an administrator's role. */
  adminOnly?: true
  /** Marks a write, and says how the operation log files it. */
  write?: { title: string; kind: keyof typeof businessTypes }
  handle(call: Call): Reply
}

export const businessTypes = { other: 0, add: 1, edit: 2, remove: 3, grant: 4 }

export function createdNow({ session }: Call): Created {
  return { createBy: session.userId, createTime: serverTime() }
}
