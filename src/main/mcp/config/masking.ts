import { secretMask, type ServerConfig } from '@shared/contract/mcp'
import { variablePattern } from './variables'

const secretWord =
  'key|token|secret|pass(?:word|wd|phrase)?|pwd?|auth(?:orization)?|bearer|credentials?|cookie|signature|密码|密钥|令牌'
const secretName = new RegExp(
  `(?:${secretWord}|(?:^|[_-])(?:pat|ak|sk|sig|pin|dsn))(?:[_-]?(?:id|\\d+))?$`,
  'i',
)
const secretFlag = /^--?(?!no-)[\w-]+$/
const filePath = /^(?:[/~]|\.\.?[\\/]|[a-z]:[\\/]|\\\\)/i

/** Each captures what comes before a secret, and then the secret. */
const namedSecrets = [
  /(:\/\/[^\s/:@]*:)([^\s/]+)(?=@)/g,
  /(\b(?:Bearer|Basic)\s+)([^\s"']+)/gi,
  new RegExp(
    `((?:${secretWord}|\\b[as]k)\\\\?["']?\\s*[=:]\\s*\\\\?["']?)(?!Bearer\\b|Basic\\b)([^\\s"'&;\\\\]+)`,
    'gi',
  ),
  new RegExp(`(\\s--[\\w-]{0,40}(?:${secretWord})\\s+["']?)([^\\s"'-][^\\s"']*)`, 'gi'),
]

/** A key that nothing names, such as the one in a hosted server's address. */
function isRandom(word: string): boolean {
  if (
    /^(?:sk|pk|gh[pousr]|github_pat|glpat|xox[a-z])[_-]|^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i.test(
      word,
    )
  ) {
    return true
  }
  return word.split(/[_-]/).some((run) => run.length >= 14 && /\d[a-z]+\d|[a-z]\d+[a-z].*\d/i.test(run))
}

/** A variable that is read at each start is no secret itself. */
function holdsValue(text: string): boolean {
  return !/^(?:Bearer|Basic)?\s*$/i.test(text.replace(variablePattern, ''))
}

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
  const inText = (text: string): string => {
    let masked = known.reduce((rest, secret) => (secret ? rest.replaceAll(secret, hide) : rest), text)
    if (filePath.test(text) && !text.includes(' -')) return masked
    for (const pattern of namedSecrets) {
      masked = masked.replace(pattern, (whole, before: string, secret: string) =>
        before.endsWith('${env:') ? whole : before + hide(secret),
      )
    }
    return masked.replace(/(?<![\w@#-]|sha256:)[\w-]{14,}/g, (word) => (isRandom(word) ? hide(word) : word))
  }
  const named = (name: string, value: string): string => {
    if (!secretName.test(name) || filePath.test(value) || /^(?:true|false)$/.test(value)) return inText(value)
    inText(value)
    return hide(value)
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
      return secretFlag.test(flag) && !arg.startsWith('-') ? named(flag, arg) : inText(arg)
    })
    return { config: { ...config, args, env: settings(config.env) }, secrets }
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
    return { ...edited, args, env: settings(edited.env, saved.env) }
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
