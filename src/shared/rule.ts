import { z } from 'zod'

export const decisionSchema = z.enum(['allow', 'ask', 'deny'])
export type Decision = z.infer<typeof decisionSchema>

/** A tool's name, in which `*` stands for any run of characters. */
export const patternSchema = z
  .string()
  .max(128)
  .regex(/^[\w*-]+$/, { error: 'Expected a tool name, in which * stands for any characters' })

export const ruleSchema = z.object({ pattern: patternSchema, decision: decisionSchema })
export type Rule = z.infer<typeof ruleSchema>
