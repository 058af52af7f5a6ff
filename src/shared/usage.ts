import { z } from 'zod'

export const usageSchema = z.object({
  inputTokens: z.number(),
  outputTokens: z.number(),
  /** The part of the input that the provider's prompt cache served. */
  cachedTokens: z.number(),
  /** In the currency that the prices were entered in; null where no price is set. */
  cost: z.number().nullable(),
  /** The provider reported nothing, so these are our own counts. */
  estimated: z.boolean(),
})
export type Usage = z.infer<typeof usageSchema>

export function totalUsage(usages: readonly (Usage | null)[]): Usage {
  const total: Usage = { inputTokens: 0, outputTokens: 0, cachedTokens: 0, cost: null, estimated: false }
  for (const usage of usages) {
    if (!usage) continue
    total.inputTokens += usage.inputTokens
    total.outputTokens += usage.outputTokens
    total.cachedTokens += usage.cachedTokens
    if (usage.cost !== null) total.cost = (total.cost ?? 0) + usage.cost
    total.estimated ||= usage.estimated
  }
  return total
}
