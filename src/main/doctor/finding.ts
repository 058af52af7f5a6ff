import type { Check, CheckStatus } from '@shared/contract/doctor'
import { phrase } from '@shared/phrase'

export type Finding = Pick<Check, 'status' | 'detail'>

export function finding(status: CheckStatus, zh: string, en: string): Finding {
  return { status, detail: phrase(zh, en) }
}
