import { homedir } from 'node:os'
import { sep } from 'node:path'
import type { ServerConfig } from '@shared/contract/mcp'
import type { Environment } from '@main/host'

/** `${NAME}`, `${env:NAME}`, `${input:name}`, each with an optional `:-default`. */
export const variablePattern = /\$\{((?:\w+:)?\w[\w.-]*)(?::-([^}]*))?\}/g

type Lookup = (name: string, fallback: string | undefined) => string | undefined

/** Replaces each variable that `lookup` has a value for, and leaves the others as they are. */
export function substitute(config: ServerConfig, lookup: Lookup): ServerConfig {
  const fill = (text: string, skip: Record<string, string> = {}): string =>
    text.replace(variablePattern, (whole, name: string, fallback: string | undefined) =>
      Object.hasOwn(skip, name) ? whole : (lookup(name, fallback) ?? whole),
    )
  const settings = (values: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, fill(value)]))

  if (config.transport === 'stdio') {
    return {
      ...config,
      command: fill(config.command),
      // An argument that names one of the server's own variables is for the server to expand.
      args: config.args.map((arg) => fill(arg, config.env)),
      env: settings(config.env),
      cwd: config.cwd && fill(config.cwd),
    }
  }
  const oauth = config.oauth && {
    ...config.oauth,
    clientId: fill(config.oauth.clientId),
    clientSecret: config.oauth.clientSecret && fill(config.oauth.clientSecret),
  }
  return { ...config, url: fill(config.url), headers: settings(config.headers), oauth }
}

/** Deskhand's own variables hold the backend password, so no server is given them. */
export function environmentValue(env: Environment, variable: string): string | undefined {
  if (variable === 'userHome') return homedir()
  if (variable === 'pathSeparator') return sep
  const name = variable.replace(/^env:/, '')
  return /^DESKHAND_/i.test(name) ? undefined : env[name]
}

/** The configuration as it runs, and the variables that had no value. */
export function resolveVariables(
  config: ServerConfig,
  env: Environment,
): { config: ServerConfig; missing: string[] } {
  const missing = new Set<string>()
  const resolved = substitute(config, (name, fallback) => {
    const value = environmentValue(env, name) ?? fallback
    if (value === undefined) missing.add(name)
    return value
  })
  return { config: resolved, missing: [...missing] }
}
