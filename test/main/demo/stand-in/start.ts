import { onTestFinished } from 'vitest'
import { demoAccounts } from '@main/demo/company/accounts'
import { type StandInOptions, startStandIn } from '@main/demo/stand-in/server'
import { memoryStorage } from '../../../support/memory-storage'
import { Wire } from '../../../contract/support/wire'

export const [admin, hr, clerk, otherAdmin] = demoAccounts

/** A stand-in that closes with the test. */
export async function start(options: Partial<StandInOptions> = {}) {
  const standIn = await startStandIn({ storage: memoryStorage(), ...options })
  onTestFinished(standIn.close)
  const anonymous = new Wire({ ...standIn, generation: options.generation ?? 5 })
  const as = ({ userName, password, tenantId }) => anonymous.signIn(userName, password, { tenantId })
  return { standIn, anonymous, as }
}
