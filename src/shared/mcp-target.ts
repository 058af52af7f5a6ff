import type { ServerConfig } from './contract/mcp'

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
