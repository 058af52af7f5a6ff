import { secretMask, type ServerConfig } from '@shared/contract/mcp'
import { holdsValue, isNamedSecret, replaceSecrets } from './secret-shapes'

export interface Masked {
  readonly config: ServerConfig
  /** The values that must never be shown, wherever they turn up. */
  readonly secrets: readonly string[]
}

interface MaskOptions {
  /** Hide every value of a variable or header, and not only those that look secret. */
  readonly everySetting?: boolean
  /** Values that the person typed in as passwords. */
  readonly known?: readonly string[]
}

/** The configuration as it may be stored and shown. */
export function maskConfig(config: ServerConfig, { everySetting, known = [] }: MaskOptions = {}): Masked {
  const secrets: string[] = []
  const hide = (secret: string): string => {
    if (!holdsValue(secret) || secret === secretMask) return secret
    secrets.push(secret)
    return secretMask
  }
  const inText = (text: string): string =>
    replaceSecrets(
      known.reduce((rest, secret) => (secret ? rest.replaceAll(secret, hide) : rest), text),
      hide,
    )
  const named = (name: string, value: string): string => {
    // Even a value that is hidden whole is searched: a server may echo the token without its `Bearer`.
    const masked = inText(value)
    return isNamedSecret(name, value) ? hide(value) : masked
  }
  const settings = (values: Record<string, string>): Record<string, string> =>
    Object.fromEntries(
      Object.entries(values).map(([name, value]) => {
        const masked = named(name, value)
        return [name, masked !== value || (everySetting && holdsValue(value)) ? secretMask : value]
      }),
    )

  if (config.transport === 'stdio') {
    const args = config.args.map((arg, index) => {
      const flag = config.args[index - 1] ?? ''
      return /^--?[\w-]+$/.test(flag) && !arg.startsWith('-') ? named(flag, arg) : inText(arg)
    })
    return {
      config: { ...config, command: inText(config.command), args, env: settings(config.env) },
      secrets,
    }
  }
  const clientSecret = config.oauth?.clientSecret && hide(config.oauth.clientSecret)
  const oauth = config.oauth && { ...config.oauth, clientSecret }
  return { config: { ...config, url: inText(config.url), headers: settings(config.headers), oauth }, secrets }
}

export function hasMask(config: ServerConfig): boolean {
  return JSON.stringify(config).includes(secretMask)
}

/** Puts the saved secrets back where an edited configuration, with the same target, still has their masks. */
export function unmaskConfig(edited: ServerConfig, saved: ServerConfig): ServerConfig {
  const restore = (text: string, old = text): string => (text.includes(secretMask) ? old : text)
  const settings = (values: Record<string, string>, old: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(values).map(([name, value]) => [name, restore(value, old[name])]))

  if (edited.transport === 'stdio') {
    if (saved.transport !== 'stdio') return edited
    const args = edited.args.map((arg, index) => restore(arg, saved.args[index]))
    return {
      ...edited,
      command: restore(edited.command, saved.command),
      args,
      env: settings(edited.env, saved.env),
    }
  }
  if (saved.transport === 'stdio') return edited
  const clientSecret =
    edited.oauth?.clientSecret && restore(edited.oauth.clientSecret, saved.oauth?.clientSecret)
  return {
    ...edited,
    url: restore(edited.url, saved.url),
    headers: settings(edited.headers, saved.headers),
    oauth: edited.oauth && { ...edited.oauth, clientSecret },
  }
}
