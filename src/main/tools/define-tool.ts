import { z } from 'zod'
import type { Arguments } from '@shared/call'
import { phrase, phraseSchema, verbatim, type Phrase } from '@shared/phrase'
import type { Change, Preview, ToolResult } from '@shared/result'
import type { JsonSchema, Picker } from '@shared/tool'
import { parseOrRefuse } from '../validation'
import type { BoundCall, Plan, ReadBack, Tool, ToolContext } from './tool'

export type ArgumentsOf<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>

export interface Declaration<Shape extends z.ZodRawShape> extends Pick<
  Tool,
  'name' | 'title' | 'description' | 'keywords' | 'access' | 'dependsOn' | 'cache'
> {
  readonly arguments: Shape
}

/** Gives an argument its label for forms and cards, and its description for the model. */
export function argument<Schema extends z.ZodType>(
  schema: Schema,
  label: Phrase,
  hints: { description?: string; picker?: Picker } = {},
): Schema {
  return schema.meta({ 'x-label': label, 'x-picker': hints.picker, description: hints.description })
}

/** A nested value gets a line for each of its parts, under the path to it. */
function linesOf(label: Phrase, value: unknown): Change[] {
  if (typeof value === 'string' || typeof value === 'number') return [{ label, after: value }]
  const parts = Array.isArray(value)
    ? value.map((item: unknown, index) => [index + 1, item] as const)
    : Object.entries(value ?? {})
  if (parts.length === 0) return [{ label, after: JSON.stringify(value) }]
  return parts.flatMap(([key, part]) => linesOf(phrase(`${label.zh} › ${key}`, `${label.en} › ${key}`), part))
}

/** The preview of a call that has no record to show: its arguments, in full. */
export function previewArguments(schema: JsonSchema, args: Arguments): Preview {
  const properties = (schema.properties ?? {}) as Record<string, JsonSchema | undefined>
  const changes = Object.entries(args).flatMap(([name, value]) =>
    linesOf(phraseSchema.safeParse(properties[name]?.['x-label']).data ?? verbatim(name), value),
  )
  return { subject: null, changes, effects: [] }
}

function undeclared(keys: readonly string[], declared: z.ZodRawShape): string {
  const given = keys.map((key) => JSON.stringify(key)).join(', ')
  return `Unrecognized key: ${given}. The arguments are: ${Object.keys(declared).join(', ') || 'none'}`
}

function defineTool<Shape extends z.ZodRawShape>(
  declaration: Declaration<Shape>,
  effect: Tool['effect'],
  bind: (args: ArgumentsOf<Shape>) => BoundCall,
): Tool {
  const { name, title, description, keywords, access, dependsOn, cache } = declaration
  const parser = z.strictObject(declaration.arguments, {
    error: (issue) =>
      issue.code === 'unrecognized_keys' ? undeclared(issue.keys, declaration.arguments) : undefined,
  })
  let schema: JsonSchema | undefined
  return {
    name,
    title,
    description,
    keywords,
    access,
    dependsOn,
    cache,
    source: 'builtin',
    effect,
    // Made on first use: a command that runs one tool should not pay for fifty schemas.
    get schema() {
      return (schema ??= z.toJSONSchema(parser, { io: 'input' }))
    },
    bind: (args) => bind(parseArguments(parser, args) as ArgumentsOf<Shape>),
  }
}

/** Models write null for an optional argument that they mean to leave out. */
export function parseArguments<Parser extends z.ZodType>(parser: Parser, args: Arguments): z.output<Parser> {
  const given = Object.entries(args).filter(([, value]) => value !== null)
  return parseOrRefuse(parser, Object.fromEntries(given), 'bad_arguments')
}

export function defineRead<Shape extends z.ZodRawShape>(
  declaration: Declaration<Shape> & {
    run(args: ArgumentsOf<Shape>, context: ToolContext): Promise<ToolResult>
  },
  effect: 'read' | 'delegate' = 'read',
): Tool {
  const tool: Tool = defineTool(declaration, effect, (args) => ({
    prepare: async (context) => ({
      get preview() {
        return previewArguments(tool.schema, args)
      },
      run: () => declaration.run(args, context),
    }),
  }))
  return tool
}

export function defineWrite<Shape extends z.ZodRawShape>(
  declaration: Declaration<Shape> & {
    prepare(args: ArgumentsOf<Shape>, context: ToolContext): Promise<Plan>
    readBack?(args: ArgumentsOf<Shape>, context: ToolContext): Promise<ReadBack>
  },
): Tool {
  const { prepare, readBack } = declaration
  return defineTool(declaration, 'write', (args) => ({
    prepare: (context) => prepare(args, context),
    readBack: readBack && ((context) => readBack(args, context)),
  }))
}
