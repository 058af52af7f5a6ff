import type { ServerConfig } from '@shared/contract/mcp'
import { covers } from '@main/policy/policy'

/** Invisible characters are spelled out, so that a command cannot pass for another. */
function quoted(word: string): string {
  if (/^[^\s"'\p{C}]+$/u.test(word)) return word
  const spelled = word.replace(/\p{C}/gu, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`)
  return `"${spelled.replaceAll('"', '\\"')}"`
}

/** The whole command line, or the address. */
export function targetOf(config: ServerConfig): string {
  return config.transport === 'stdio' ? [config.command, ...config.args].map(quoted).join(' ') : config.url
}

export function isListed(list: readonly string[] | undefined, config: ServerConfig): boolean {
  const target = targetOf(config)
  return covers(list, config.transport !== 'stdio' && URL.canParse(target) ? new URL(target) : target)
}
