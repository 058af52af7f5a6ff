import type { CompanyStorage, LoginLog } from '../company/company'
import { Dialect, type Generation } from './dialect'
import { createRequestKey, type RequestKey } from './encryption'
import { Expiring } from './expiring'
import { PushChannel } from './push'
import { Sessions } from './sessions'

/** One running stand-in. All but `storage` is in memory, so signing in never writes to it. */
export interface State {
  storage: CompanyStorage
  dialect: Dialect
  requestKey: RequestKey
  sessions: Sessions
  push: PushChannel
  /** Answers by uuid, or null with the captcha off. */
  captchas: Expiring<string> | null
  wrongPasswords: Expiring<number>
  recentWrites: Expiring<true>
  callsThisMinute: Expiring<{ count: number }>
  signIns: (LoginLog & { tenantId: string })[]
}

export function createState(storage: CompanyStorage, generation: Generation, captcha: boolean): State {
  const dialect = new Dialect(generation)
  return {
    storage,
    dialect,
    requestKey: createRequestKey(generation === 5 ? 512 : 1024),
    sessions: new Sessions(dialect),
    push: new PushChannel(dialect),
    captchas: captcha ? new Expiring(2 * 60_000) : null,
    wrongPasswords: new Expiring(10 * 60_000),
    recentWrites: new Expiring(5000),
    callsThisMinute: new Expiring(60_000),
    signIns: [],
  }
}

/** The key of an account's count of wrong passwords. */
export function lockKey(tenantId: string, userName: string): string {
  return `${tenantId}/${userName}`
}
