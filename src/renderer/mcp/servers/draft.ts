import type { ServerConfig } from '@shared/contract/mcp'

export type Pair = [name: string, value: string]

const blank = {
  transport: 'stdio' as ServerConfig['transport'],
  command: '',
  args: '',
  env: [] as Pair[],
  cwd: '',
  url: '',
  headers: [] as Pair[],
  clientId: '',
  clientSecret: '',
  callbackPort: '',
  timeoutSeconds: '60',
}

/** A configuration as its form holds it: the fields of both kinds, as typed. */
export type Draft = typeof blank

const linesOf = (args: readonly string[]): string => args.join('\n')

export function draftOf(config: ServerConfig | undefined): Draft {
  if (!config) return blank
  const common = { ...blank, transport: config.transport, timeoutSeconds: String(config.timeoutSeconds) }
  if (config.transport === 'stdio') {
    return {
      ...common,
      command: config.command,
      args: linesOf(config.args),
      env: Object.entries(config.env),
      cwd: config.cwd ?? '',
    }
  }
  const { clientId = '', clientSecret = '', callbackPort = '' } = config.oauth ?? {}
  return {
    ...common,
    url: config.url,
    headers: Object.entries(config.headers),
    clientId,
    clientSecret,
    callbackPort: String(callbackPort),
  }
}

function recordOf(pairs: readonly Pair[]): Record<string, string> {
  return Object.fromEntries(
    pairs.filter((pair) => pair.some(Boolean)).map(([name, value]) => [name.trim(), value]),
  )
}

export function configOf(draft: Draft, before?: ServerConfig): ServerConfig {
  const timeoutSeconds = Number(draft.timeoutSeconds)
  if (draft.transport === 'stdio') {
    // An imported argument may be empty or hold a line break, which lines cannot say.
    const untouched = before?.transport === 'stdio' && linesOf(before.args) === draft.args
    const args = untouched
      ? before.args
      : draft.args
          .split('\n')
          .map((line) => line.trim())
          .filter(Boolean)
    return {
      transport: 'stdio',
      command: draft.command.trim(),
      args,
      env: recordOf(draft.env),
      cwd: draft.cwd.trim() || null,
      timeoutSeconds,
    }
  }
  const oauth = {
    clientId: draft.clientId.trim(),
    clientSecret: draft.clientSecret || undefined,
    callbackPort: Number(draft.callbackPort) || undefined,
  }
  return {
    transport: draft.transport,
    url: draft.url,
    headers: recordOf(draft.headers),
    oauth: oauth.clientId ? oauth : null,
    timeoutSeconds,
  }
}
