import { estimateTokenCount } from 'tokenx'
import type { JsonSchema } from '@shared/tool'
import { mapValues } from '../json'
import type { ToolOffer } from '../models/model-client'
import type { Tool } from '../tools/tool'
import { memoize } from '../memoize'

const formKeywords = new Set(['$schema', 'x-label', 'x-picker', 'x-choices'])
/** Under these, the keys are names that the tool's author chose. */
const namedSchemas = new Set(['properties', 'patternProperties', '$defs', 'definitions'])
const literals = new Set(['const', 'default', 'enum', 'examples'])

function withoutFormKeywords(node: unknown): unknown {
  if (Array.isArray(node)) return node.map(withoutFormKeywords)
  if (typeof node !== 'object' || node === null) return node
  const kept = Object.fromEntries(Object.entries(node).filter(([key]) => !formKeywords.has(key)))
  return mapValues(kept, (value, key) => {
    if (literals.has(key)) return value
    const named = namedSchemas.has(key) && typeof value === 'object' && value !== null
    return named ? mapValues(value, withoutFormKeywords) : withoutFormKeywords(value)
  })
}

export const offerOf = memoize(({ name, description, schema }: Tool): ToolOffer => ({
  name,
  description,
  parameters: withoutFormKeywords(schema) as JsonSchema,
}))

const tokensOfOffer = memoize((offer: ToolOffer): number => estimateTokenCount(JSON.stringify(offer)))

export function tokensOf(tools: readonly Tool[]): number {
  return tools.reduce((sum, tool) => sum + tokensOfOffer(offerOf(tool)), 0)
}
