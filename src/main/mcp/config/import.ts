import { maxImportBytes, serverNameSchema, type ImportEntry, type ServerConfig } from '@shared/contract/mcp'
import type { TransferredFile } from '@shared/contract/route'
import { phrase } from '@shared/phrase'
import { Problem, problemData } from '@shared/problem'
import { targetOf } from '@shared/mcp-target'
import type { Environment } from '@main/host'
import { parseOrRefuse } from '@main/validation'
import * as problems from '../problems'
import { readClientFile, readEntry, type DeclaredInput } from './dialects'
import type { Servers } from './servers'
import { environmentValue, substitute } from './variables'

const maxMegabytes = maxImportBytes / 1e6
const maxEntries = 200

export interface ImportRequest {
  readonly source: { text: string } | TransferredFile
  readonly values: Record<string, string>
}

function textOf(source: ImportRequest['source']): string {
  const size = 'text' in source ? source.text.length : Buffer.byteLength(source.base64, 'base64')
  if (size > maxImportBytes) {
    throw new Problem(
      'too_large',
      phrase(
        `配置超过 ${maxMegabytes} MB，请确认选对了文件。`,
        `The configuration is larger than ${maxMegabytes} MB. Check that it is the right file.`,
      ),
    )
  }
  if ('text' in source) return source.text.trim()
  const bytes = Buffer.from(source.base64, 'base64')
  try {
    // PowerShell writes UTF-16, which starts with this byte.
    return new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new Problem(
      'bad_mcp_config',
      phrase(
        `${source.name} 不是 UTF-8 文本（可能是 GBK）。请另存为 UTF-8 后再导入。`,
        `${source.name} is not UTF-8 text. Save it as UTF-8, and import it again.`,
      ),
    )
  }
}

interface Filled {
  readonly config: ServerConfig
  readonly variables: ImportEntry['variables']
  readonly missing: string[]
  readonly secrets: string[]
}

/** A variable that the environment has is left in place, to be read at each start. The others are asked for. */
function fillVariables(
  config: ServerConfig,
  inputs: readonly DeclaredInput[],
  values: Record<string, string>,
  env: Environment,
): Filled {
  const variables = new Map<string, ImportEntry['variables'][number]>()
  const missing = new Set<string>()
  const secrets: string[] = []
  const filled = substitute(config, (name, fallback) => {
    if ((environmentValue(env, name) ?? fallback) !== undefined) return undefined
    const input = inputs.find(({ id }) => `input:${id}` === name)
    const secret = input?.password ?? !name.startsWith('workspaceFolder')
    variables.set(name, { name, description: input?.description ?? '', secret })
    const value = (Object.hasOwn(values, name) && values[name]) || input?.default
    if (value === undefined) missing.add(name)
    else if (secret) secrets.push(value)
    return value
  })
  return { config: filled, variables: [...variables.values()], missing: [...missing], secrets }
}

/** Each entry stands or falls alone. With `dryRun`, nothing is saved. */
export async function importServers(
  servers: Servers,
  env: Environment,
  { source, values }: ImportRequest,
  { dryRun }: { dryRun: boolean },
): Promise<ImportEntry[]> {
  const { entries, inputs } = readClientFile(textOf(source))
  if (entries.length > maxEntries) {
    throw new Problem(
      'too_large',
      phrase(
        `一次最多导入 ${maxEntries} 个服务器。`,
        `At most ${maxEntries} servers can be imported at once.`,
      ),
    )
  }

  const report: ImportEntry[] = []
  for (const [key, raw] of entries) {
    const name = key.trim().replaceAll('/', '-')
    const row: ImportEntry = {
      name,
      target: '',
      settings: [],
      enabled: true,
      replaces: false,
      volatile: false,
      variables: [],
      problem: null,
    }
    try {
      parseOrRefuse(serverNameSchema, name, 'bad_mcp_config')
      if (report.some((earlier) => earlier.name === name && !earlier.problem)) throw problems.nameTaken(name)
      const { config: written, enabled } = readEntry(raw)
      const { config, variables, missing, secrets } = fillVariables(written, inputs, values, env)
      const server = { name, config, enabled, secrets }
      const { config: shown, volatile } = await servers.check(server)
      const settings = Object.keys(shown.transport === 'stdio' ? shown.env : shown.headers)
      const replaces = (await servers.find(name)) !== undefined
      Object.assign(row, { target: targetOf(shown), settings, enabled, replaces, volatile, variables })
      if (missing.length > 0) throw problems.unsetVariables(missing)
      if (!dryRun) await servers.save(server)
    } catch (error) {
      row.problem = problemData(error)
    }
    report.push(row)
  }
  return report
}
