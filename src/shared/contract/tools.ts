import { z } from 'zod'
import { resourceSetSchema } from '../resource'
import { decisionSchema, patternSchema, ruleSchema } from '../rule'
import { toolListingSchema } from '../tool'
import { noInput, noOutput, route } from './route'

export const toolContract = {
  /**
   * The whole catalogue, as it stands for these resources or else for the person's default set.
   * Only `connect` starts the MCP servers that the set names.
   */
  'tool.list': route(
    z.object({ resources: resourceSetSchema.optional(), connect: z.boolean().default(false) }),
    z.array(toolListingSchema),
  ),
  /** The person's own rules. */
  'rule.list': route(noInput, z.array(ruleSchema)),
  /** A null decision removes the rule. */
  'rule.set': route(z.object({ pattern: patternSchema, decision: decisionSchema.nullable() }), noOutput),
}
