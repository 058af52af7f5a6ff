import { z } from 'zod'

const resourceTypes = ['expert', 'pack', 'tool', 'skill', 'mcp'] as const
export type ResourceType = (typeof resourceTypes)[number]

export const resourceSchema = z
  .string()
  .max(400)
  .regex(new RegExp(`^(${resourceTypes.join('|')}):.+$`), {
    error: `Expected TYPE:KEY, where TYPE is one of ${resourceTypes.join(', ')}`,
  })

export const resourceSetSchema = z.array(resourceSchema).max(2000)
export type ResourceSet = readonly string[]

export function keysOfType(resources: Iterable<string>, type: ResourceType): string[] {
  const prefix = `${type}:`
  return [...resources].filter((resource) => resource.startsWith(prefix)).map((r) => r.slice(prefix.length))
}
