import { z } from 'zod'
import { argumentsSchema } from '../call'
import { attachmentSchema } from '../conversation'
import { phrase, phraseSchema, type Phrase } from '../phrase'
import { problemSchema } from '../problem'
import { resultSchema } from '../result'
import { jsonSchemaSchema } from '../tool'
import { fileSchema, idSchema, noInput, noOutput, route } from './route'

/** Stands where a secret was. Sent back in a changed configuration, it keeps the saved value. */
export const secretMask = '••••••'

/** A slash would make `mcp:SERVER/TOOL` ambiguous. */
export const serverNameSchema = z
  .string()
  .trim()
  .min(1)
  .max(100)
  .regex(/^[^/\p{Cc}]*$/u, { error: 'Expected a name with no slash' })

const value = z.string().max(20_000)
/** How long a call may go with neither an answer nor progress. */
const timeoutSeconds = z.int().min(1).max(3600).default(60)

const localConfigSchema = z.object({
  transport: z.literal('stdio'),
  command: value.trim().min(1),
  args: z.array(value).max(200).default([]),
  env: z.record(z.string().regex(/^[^=\s]+$/), value).default({}),
  cwd: value.min(1).nullable().default(null),
  timeoutSeconds,
})
export type LocalConfig = z.output<typeof localConfigSchema>

const remoteConfigSchema = z.object({
  /** The one to try first. */
  transport: z.enum(['http', 'sse']),
  url: value.trim().min(1),
  headers: z.record(z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/), value.trim()).default({}),
  /** For an authorisation server that does not let clients register themselves. */
  oauth: z
    .object({
      clientId: value.min(1),
      clientSecret: value.optional(),
      callbackPort: z.int().min(1).max(65_535).optional(),
    })
    .nullable()
    .default(null),
  timeoutSeconds,
})
export type RemoteConfig = z.output<typeof remoteConfigSchema>

export const serverConfigSchema = z.discriminatedUnion('transport', [localConfigSchema, remoteConfigSchema])
export type ServerConfig = z.output<typeof serverConfigSchema>

const serverSchema = z.object({
  name: z.string(),
  config: serverConfigSchema,
  /** The whole command line, or the address. */
  target: z.string(),
  enabled: z.boolean(),
  /** Who said that it may be sent company data. */
  trustedBy: z.enum(['person', 'policy']).nullable(),
  state: z.enum(['disabled', 'stopped', 'starting', 'running', 'failed', 'needs_sign_in']),
  problem: problemSchema.nullable(),
  /** Null until it has been started once. */
  toolCount: z.number().nullable(),
})
export type McpServer = z.infer<typeof serverSchema>

export const stateNames: Record<McpServer['state'], Phrase> = {
  disabled: phrase('已停用', 'Disabled'),
  stopped: phrase('用到时启动', 'Starts when needed'),
  starting: phrase('正在启动', 'Starting'),
  running: phrase('运行中', 'Running'),
  failed: phrase('出错', 'Failed'),
  needs_sign_in: phrase('需要登录', 'Needs a sign-in'),
}

const serverToolSchema = z.object({
  name: z.string(),
  original: z.string(),
  description: z.string(),
  schema: jsonSchemaSchema,
  /** What the server claims. It decides nothing. */
  hint: z.enum(['read_only', 'destructive']).nullable(),
  skipped: problemSchema.nullable(),
})
export type McpTool = z.infer<typeof serverToolSchema>

export const maxImportBytes = 5_000_000

const importSchema = z.object({
  source: z.union([z.object({ text: z.string() }), fileSchema]),
  /** Values for the variables that the file leaves open. */
  values: z.record(z.string(), value).default({}),
})

const importEntrySchema = z.object({
  name: z.string(),
  target: z.string(),
  /** The names of the variables or headers that it sets. */
  settings: z.array(z.string()),
  enabled: z.boolean(),
  replaces: z.boolean(),
  /** It holds a secret, and with no keychain that lasts only until the app quits. */
  volatile: z.boolean(),
  variables: z.array(z.object({ name: z.string(), description: z.string(), secret: z.boolean() })),
  problem: problemSchema.nullable(),
})
export type ImportEntry = z.infer<typeof importEntrySchema>

export const promptSchema = z.object({
  name: z.string(),
  description: z.string().catch(''),
  arguments: z
    .array(
      z.object({ name: z.string(), description: z.string().catch(''), required: z.boolean().catch(false) }),
    )
    .catch([]),
})
export type McpPrompt = z.infer<typeof promptSchema>

export const serverResourceSchema = z.object({
  /** A template's has `{variables}` to fill in. */
  uri: z.string(),
  name: z.string(),
  description: z.string().catch(''),
  variables: z.array(z.string()).default([]),
})
export type McpResource = z.infer<typeof serverResourceSchema>

const elicitationSchema = z.object({
  id: z.string(),
  conversationId: z.string(),
  server: z.string(),
  message: z.string(),
  /** It asks either for a form to be filled in or for a page to be visited. */
  schema: jsonSchemaSchema.nullable(),
  url: z.string().nullable(),
})
export type Elicitation = z.infer<typeof elicitationSchema>

const answerSchema = z.object({
  action: z.enum(['accept', 'decline', 'cancel']),
  content: z
    .record(z.string(), z.union([z.string(), z.number(), z.boolean(), z.array(z.string())]))
    .optional(),
})
export type ElicitationAnswer = z.infer<typeof answerSchema>

const named = z.object({ name: serverNameSchema })
const texts = z.record(z.string(), value).default({})

export const mcpClientContract = {
  /** Starts nothing. */
  'mcp.list': route(noInput, z.array(serverSchema)),
  'mcp.get': route(named, serverSchema.extend({ tools: z.array(serverToolSchema), log: z.string() })),
  /** Without `replace`, a name that is taken is refused. */
  'mcp.save': route(
    named.extend({ config: serverConfigSchema, replace: z.boolean().default(false) }),
    serverSchema,
  ),
  'mcp.update': route(
    named.extend({ enabled: z.boolean().optional(), trusted: z.boolean().optional() }),
    serverSchema,
  ),
  'mcp.remove': route(named, noOutput),
  /** Starts it afresh, and answers once it runs or has failed. */
  'mcp.restart': route(named, serverSchema),
  /** Opens the browser, and answers once the person has signed in there. */
  'mcp.signIn': route(named, serverSchema),
  'mcp.resetSignIn': route(named, noOutput),
  /** What `mcp.import` would do. */
  'mcp.previewImport': route(importSchema, z.array(importEntrySchema)),
  /** Saves each entry that has no problem, and starts nothing. */
  'mcp.import': route(importSchema, z.array(importEntrySchema)),
  'mcp.resources': route(named, z.array(serverResourceSchema)),
  'mcp.readResource': route(named.extend({ uri: value, values: texts }), z.array(attachmentSchema)),
  /** The last known prompts of every enabled server. Starts nothing. */
  'mcp.prompts': route(noInput, z.array(promptSchema.extend({ server: z.string() }))),
  'mcp.getPrompt': route(
    named.extend({ prompt: value, values: texts }),
    z.object({ text: z.string(), attachments: z.array(attachmentSchema) }),
  ),
  'elicitation.list': route(noInput, z.array(elicitationSchema)),
  'elicitation.answer': route(answerSchema.extend({ id: idSchema }), noOutput),
}

export const endpointSettingsSchema = z.object({ enabled: z.boolean(), port: z.int().min(0).max(65_535) })

const endpointSchema = endpointSettingsSchema.extend({
  /** Null while this process is not listening. */
  url: z.string().nullable(),
  problem: problemSchema.nullable(),
  /** The read tools that can be exposed. */
  tools: z.array(z.object({ name: z.string(), title: phraseSchema, exposed: z.boolean() })),
  tokens: z.array(
    z.object({ id: z.string(), name: z.string(), createdAt: z.number(), lastUsedAt: z.number().nullable() }),
  ),
})
export type EndpointState = z.infer<typeof endpointSchema>

const offeredToolSchema = z.object({ name: z.string(), description: z.string(), schema: jsonSchemaSchema })
export type OfferedTool = z.infer<typeof offeredToolSchema>

export const endpointContract = {
  'endpoint.get': route(noInput, endpointSchema),
  'endpoint.update': route(endpointSettingsSchema.partial(), endpointSchema),
  /** Listens for as long as this process runs, leaving the setting as it is. */
  'endpoint.listen': route(
    endpointSettingsSchema.pick({ port: true }).partial(),
    z.object({ url: z.string() }),
  ),
  'endpoint.expose': route(z.object({ tools: z.array(idSchema).max(1000), exposed: z.boolean() }), noOutput),
  /** The token is in this answer and nowhere else. */
  'endpoint.createToken': route(
    z.object({ name: z.string().trim().min(1).max(100) }),
    z.object({ token: z.string() }),
  ),
  'endpoint.revokeToken': route(z.object({ id: idSchema }), noOutput),
  /** These two serve a caller on standard input, who is the person that runs the command. */
  'endpoint.tools': route(noInput, z.array(offeredToolSchema)),
  'endpoint.call': route(z.object({ tool: z.string(), arguments: argumentsSchema }), resultSchema),
}

export const mcpContract = { ...mcpClientContract, ...endpointContract }
