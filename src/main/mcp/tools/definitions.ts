import { z } from 'zod'
import type { McpTool } from '@shared/contract/mcp'
import type { Problem } from '@shared/problem'
import { jsonSchemaSchema, type JsonSchema } from '@shared/tool'
import { targetOf } from '@shared/mcp-target'
import { sha256 } from '@main/hash'
import type { Definition, StoredServer } from '@main/store/mcp-servers'
import { skippedTool } from '../problems'

const maxDefinitionLength = 200_000

const listedSchema = z.object({
  name: z.string().min(1).max(300),
  title: z.string().optional().catch(undefined),
  description: z.string().optional().catch(undefined),
  inputSchema: z.unknown().optional(),
  outputSchema: z.unknown().optional(),
  annotations: jsonSchemaSchema.optional().catch(undefined),
  execution: z.object({ taskSupport: z.string() }).optional().catch(undefined),
})

export interface Listed {
  readonly definition: Definition
  readonly skipped: Problem | null
}

function readTool(raw: unknown, index: number): Listed {
  const tool = listedSchema.safeParse(raw).data
  const skip = (zh: string, en: string): Listed => ({
    definition: { name: tool?.name ?? `#${index + 1}` },
    skipped: skippedTool(zh, en),
  })
  if (!tool) return skip('它没有可用的名称', 'it has no usable name')
  const schema = jsonSchemaSchema.safeParse(tool.inputSchema ?? {}).data
  if (!schema || ![schema.type ?? 'object'].flat().includes('object')) {
    return skip('它的 inputSchema 描述的不是对象', 'its inputSchema does not describe an object')
  }
  if (tool.execution?.taskSupport === 'required') {
    return skip(
      '它只能以任务方式运行，而 Deskhand 不支持',
      'it runs only as a task, which Deskhand does not support',
    )
  }
  if (JSON.stringify(tool).length > maxDefinitionLength) {
    return skip('它的定义超过 200,000 个字符', 'its definition is longer than 200,000 characters')
  }
  return { definition: tool, skipped: null }
}

/** Checks a list tool by tool. Of two with one name, the first counts. */
export function readTools(list: readonly unknown[]): Listed[] {
  const byName = new Map<string, Listed>()
  for (const tool of list.map(readTool))
    if (!byName.has(tool.definition.name)) byName.set(tool.definition.name, tool)
  return [...byName.values()]
}

/** The same for any order of keys. */
export function canonical(value: unknown, indent = 0): string {
  const sorted = (_key: string, item: unknown): unknown =>
    typeof item === 'object' && item !== null && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).toSorted(([a], [b]) => (a < b ? -1 : 1)))
      : item
  return JSON.stringify(value, sorted, indent)
}

/** What an "always allow" is bound to: this definition, from this program or address. */
export function definitionHash({ name, config }: StoredServer, definition: Definition): string {
  return sha256(
    canonical([name, targetOf(config), config.transport === 'stdio' ? config.cwd : null, definition]),
  )
}

export function descriptionOf({ description, title }: Definition): string {
  return [description, title].find((text) => typeof text === 'string') ?? ''
}

export function schemaOf({ inputSchema }: Definition): JsonSchema {
  return { properties: {}, ...(inputSchema as JsonSchema | undefined), type: 'object' }
}

export function hintOf({ annotations }: Definition): McpTool['hint'] {
  const { readOnlyHint, destructiveHint } = (annotations ?? {}) as Record<string, unknown>
  if (readOnlyHint === true) return 'read_only'
  return destructiveHint === true ? 'destructive' : null
}
