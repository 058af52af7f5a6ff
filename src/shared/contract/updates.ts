import { z } from 'zod'
import { noInput, route } from './route'

export const updateContract = {
  /** The release that IT offers, if it is newer than this one. With no address in the policy, nothing is asked. */
  'update.check': route(
    noInput,
    z.object({ version: z.string(), url: z.string(), notes: z.string() }).nullable(),
  ),
}
