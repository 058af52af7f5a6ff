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
  encryption: boolean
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

export interface Settings {
  storage: CompanyStorage
  /** 5 unless given. */
  generation?: Generation
  /** Off unless given. */
  captcha?: boolean
  /** The backend's `api-decrypt.enabled`. On unless given. */
  encryption?: boolean
}

export function createState({
  storage,
  generation = 5,
  captcha = false,
  encryption = true,
}: Settings): State {
  const dialect = new Dialect(generation)
  return {
    storage,
    dialect,
    encryption,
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
