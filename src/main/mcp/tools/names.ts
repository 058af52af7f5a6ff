import { sha256 } from '@main/hash'
import { legalName } from '@main/models/request/tools'
import type { GivenName } from '@main/store/mcp-servers'

const maxLength = 64
const hashLength = 8

const cleaned = (text: string): string => text.replace(/[^\w-]/gu, '_')
const trimmed = (text: string): string =>
  cleaned(text)
    .replace(/_+/g, '_')
    .replace(/^[_-]+|[_-]+$/g, '')

export const isPlainName = (name: string, original: string): boolean => name === cleaned(original)

/** The name that a model knows a server's tool by. The way back is the stored table, never this name's parts. */
function chooseName(server: string, original: string, isTaken: (name: string) => boolean): string {
  const plain = cleaned(original)
  if (legalName.test(plain) && !isTaken(plain)) return plain

  const words = [trimmed(server).slice(0, 20), trimmed(original)].filter(Boolean)
  if (!/^[a-zA-Z]/.test(words[0] ?? '')) words.unshift('mcp')
  const stem = words.join('_').slice(0, maxLength - hashLength - 1)
  for (let attempt = 0; ; attempt++) {
    const name = `${stem}_${sha256(JSON.stringify([server, original, attempt])).slice(0, hashLength)}`
    if (!isTaken(name)) return name
  }
}

/** Names for those of a server's tools that have none yet. */
export function newNames(
  server: string,
  originals: readonly string[],
  given: readonly GivenName[],
  reserved: ReadonlySet<string>,
): GivenName[] {
  const taken = new Set([...reserved, ...given.map(({ name }) => name)])
  const named = new Set(given.filter((entry) => entry.server === server).map(({ original }) => original))
  const unnamed = [...new Set(originals)].filter((original) => !named.has(original))
  // Legal names go first, so that `a.b` does not take the name of `a_b`.
  return unnamed
    .toSorted((a, b) => Number(legalName.test(b)) - Number(legalName.test(a)))
    .map((original) => {
      const name = chooseName(server, original, (candidate) => taken.has(candidate))
      taken.add(name)
      return { name, server, original }
    })
}
