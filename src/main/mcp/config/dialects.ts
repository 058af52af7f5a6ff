import { parse } from 'jsonc-parser'
import { z } from 'zod'
import { serverConfigSchema, type ServerConfig } from '@shared/contract/mcp'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import { isObject } from '@main/json'
import { checkJsonc, jsoncOptions } from '@main/jsonc'
import { parseOrRefuse } from '@main/validation'

const scalar = z.union([z.string(), z.number(), z.boolean()]).transform(String)
const settings = z
  .record(z.string().trim(), scalar.nullable())
  .nullish()
  .transform((values) =>
    Object.fromEntries(Object.entries(values ?? {}).filter(([, value]) => value !== null)),
  )
const text = z.string().nullish()

/** Every field that some client writes and we use. Lists of tools to approve automatically are not among them. */
const entrySchema = z.object({
  type: text,
  transport: text.catch(null),
  command: z.union([z.string(), z.array(scalar)]).nullish(),
  args: z.array(scalar).nullish(),
  env: settings,
  environment: settings,
  envFile: text,
  cwd: text,
  url: text,
  baseUrl: text,
  serverUrl: text,
  httpUrl: text,
  headers: settings,
  oauth: z
    .object({ clientId: z.string(), clientSecret: z.string().optional(), callbackPort: z.int().optional() })
    .nullish()
    .catch(null),
  auth: z.object({ CLIENT_ID: z.string(), CLIENT_SECRET: z.string().optional() }).nullish().catch(null),
  timeout: z.coerce.number().min(1).optional().catch(undefined),
  disabled: scalar.nullish(),
  enabled: scalar.nullish(),
  isActive: scalar.nullish(),
})
type Entry = z.output<typeof entrySchema>

const inputSchema = z.object({
  id: z.string(),
  description: z.string().catch(''),
  password: z.boolean().catch(false),
  default: scalar.optional().catch(undefined),
})
export type DeclaredInput = z.output<typeof inputSchema>

export interface ClientFile {
  readonly entries: readonly (readonly [name: string, entry: unknown])[]
  readonly inputs: readonly DeclaredInput[]
}

const isServer = (value: unknown): boolean =>
  isObject(value) && ['command', 'url', 'baseUrl', 'serverUrl', 'httpUrl'].some((key) => key in value)
const refusal = (zh: string, en: string): Problem => new Problem('bad_mcp_config', phrase(zh, en))

function parseJson(source: string): unknown {
  // What people copy from a README often has its code fence, or lacks the outer braces.
  const unfenced = source.replace(/^\s*```\w*|```\s*$/g, '')
  const json = /^\s*"/.test(unfenced) ? `{${unfenced}\n}` : unfenced
  if (!json.trim()) return undefined
  checkJsonc(json, (fault, cause) => {
    const [zh, en] = /^Invalid(Escape|Unicode)/.test(cause ?? '')
      ? ['路径中的反斜杠要写成 \\\\。', 'Write each backslash in a path as \\\\.']
      : ['请检查该行的引号、逗号和括号（须为半角）。', 'Check the quotes, commas and brackets there.']
    return refusal(`${fault.zh}。${zh}`, `${fault.en.replace('line', 'Line')}. ${en}`)
  })
  return parse(json, [], jsoncOptions)
}

function nameOf(entry: unknown, fallback: string): string {
  return isObject(entry) && typeof entry.name === 'string' && entry.name.trim() ? entry.name : fallback
}

function entriesOf(servers: unknown): [string, unknown][] {
  if (Array.isArray(servers))
    return servers.map((entry, index) => [nameOf(entry, `server-${index + 1}`), entry])
  if (!isObject(servers)) return []
  // Cherry Studio keys a server by a random id, and has its name inside.
  return Object.entries(servers).map(([key, entry]) => [
    isObject(entry) && 'isActive' in entry && /^[\w-]{21}$|^[\da-f-]{36}$/.test(key)
      ? nameOf(entry, key)
      : key,
    entry,
  ])
}

/** Finds the servers in the file of Claude Desktop, Cursor, VS Code, Cherry Studio and their like. */
export function readClientFile(source: string): ClientFile {
  const root = parseJson(source)
  const file = isObject(root) ? { ...root, ...(isObject(root.mcp) && root.mcp) } : {}
  let entries = [file.mcpServers, file.servers, file['mcp.servers'], file.context_servers].flatMap(entriesOf)
  if (entries.length === 0)
    entries = entriesOf(isServer(root) ? [root] : Array.isArray(root) ? root : file).filter(([, entry]) =>
      isServer(entry),
    )
  if (entries.length === 0) {
    throw refusal(
      '没有找到 MCP 服务器。配置中应有 "mcpServers" 或 "servers"，每个服务器带 "command" 或 "url"。',
      'No MCP server was found. Expected "mcpServers" or "servers", each with a "command" or a "url".',
    )
  }
  const inputs = Array.isArray(file.inputs)
    ? file.inputs.flatMap((input) => inputSchema.safeParse(input).data ?? [])
    : []
  return { entries, inputs }
}

/** Cursor takes a whole command line as the command. A path with spaces in it is one word. */
function wordsOf({ command, args }: Entry): string[] {
  if (typeof command !== 'string') return command ?? []
  if (args?.length || !/^\s*(?:[\w.-]+\s|")/.test(command)) return [command]
  return Array.from(command.matchAll(/(?:[^\s"']+|"[^"]*"|'[^']*'|["'])+/g), ([word]) =>
    word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'),
  )
}

function connectionOf(entry: Entry): Record<string, unknown> {
  const type = (entry.type ?? entry.transport ?? '').toLowerCase().replace(/[\s_-]/g, '')
  const url = entry.url || entry.baseUrl || entry.serverUrl || entry.httpUrl
  const [command, ...leading] = wordsOf(entry)
  const remote = ['http', 'streamablehttp', 'sse', 'remote'].includes(type)
  if (!remote && !['', 'stdio', 'local'].includes(type)) {
    throw refusal(
      `不支持类型 ${type}，只支持 stdio、http 和 sse。`,
      `The type ${type} is not supported. Use stdio, http or sse.`,
    )
  }
  if (entry.envFile) {
    throw refusal(
      '不会读取 envFile。请把其中的变量写到 "env" 里。',
      'envFile is not read. Put its variables under "env".',
    )
  }
  if (command && !(remote && url)) {
    const env = { ...entry.environment, ...entry.env }
    return {
      transport: 'stdio',
      command,
      args: [...leading, ...(entry.args ?? [])],
      env,
      cwd: entry.cwd || null,
    }
  }
  if (!url) throw refusal('缺少 "command" 或 "url"。', 'It has neither a "command" nor a "url".')
  const oauth =
    entry.oauth ?? (entry.auth && { clientId: entry.auth.CLIENT_ID, clientSecret: entry.auth.CLIENT_SECRET })
  return { transport: type === 'sse' ? 'sse' : 'http', url, headers: entry.headers, oauth }
}

export function readEntry(raw: unknown): { config: ServerConfig; enabled: boolean } {
  const entry = parseOrRefuse(entrySchema, raw, 'bad_mcp_config')
  // Some clients count in seconds and some in milliseconds. None allows more than an hour's worth of seconds.
  const timeoutSeconds =
    entry.timeout && Math.min(3600, Math.ceil(entry.timeout > 3600 ? entry.timeout / 1000 : entry.timeout))
  return {
    config: parseOrRefuse(serverConfigSchema, { ...connectionOf(entry), timeoutSeconds }, 'bad_mcp_config'),
    enabled: entry.disabled !== 'true' && entry.enabled !== 'false' && entry.isActive !== 'false',
  }
}
