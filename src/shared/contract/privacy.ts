import { z } from 'zod'
import { phraseSchema } from '../phrase'
import { idSchema, noOutput, route } from './route'

export const privacyContract = {
  /**
   * Names the endpoint that a conversation with this model sends data to, until the identity has been told of it.
   * Null also for an endpoint that the person set up, whose form named it.
   */
  'privacy.newDestination': route(
    z.object({ modelId: idSchema.nullable().default(null) }),
    z.object({ address: z.string(), notice: phraseSchema }).nullable(),
  ),
  'privacy.acknowledge': route(z.object({ address: z.string().max(2000) }), noOutput),
  /** `id` is the identity that the person was asked about. `left` tells of any copy that could not be erased. */
  'privacy.erase': route(z.object({ id: idSchema }), z.object({ left: z.array(phraseSchema) })),
}
