import { z } from 'zod'
import { argumentsSchema, callSchema } from '../call'
import { turnSchema } from '../conversation'
import { problemSchema } from '../problem'
import { idSchema, noInput, route } from './route'

const seen = z.object({ id: idSchema, revision: z.int() })

const verdictSchema = z.discriminatedUnion('verdict', [
  seen.extend({ verdict: z.literal('approve'), always: z.boolean().default(false) }),
  seen.extend({ verdict: z.literal('reject'), reason: z.string().trim().max(2000).default('') }),
])
export type ApprovalVerdict = z.infer<typeof verdictSchema>

export const approvalContract = {
  /** All that are pending, oldest first. */
  'approval.list': route(noInput, z.array(z.object({ call: callSchema, conversationTitle: z.string() }))),
  'approval.count': route(noInput, z.int()),
  'approval.get': route(z.object({ id: idSchema }), callSchema),
  /**
   * Runs the approved calls in the order given, then lets each turn go on once none of its approvals is
   * pending. A row's `problem` says why its verdict was not carried out.
   */
  'approval.decide': route(
    z.object({ verdicts: z.array(verdictSchema).min(1).max(500) }),
    z.array(z.object({ call: callSchema, problem: problemSchema.nullable() })),
  ),
  /** Checks the new arguments and previews them. The approval stays pending. */
  'approval.edit': route(seen.extend({ arguments: argumentsSchema }), callSchema),
  /** Looks the record up again, to learn whether a write took effect. */
  'approval.check': route(z.object({ id: idSchema }), callSchema),
  /** Starts a turn whose one call, itself an approval, reverses this one. */
  'approval.undo': route(z.object({ id: idSchema }), turnSchema),
}
