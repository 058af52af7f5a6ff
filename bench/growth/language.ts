import { Prose } from './prose'

/** Draws from a list as Zipf's law has it: the nth is a nth as common as the first. */
function byZipf<Item>(items: readonly Item[], prose: Prose): () => Item {
  return () => items[Math.floor((items.length + 1) ** (prose.below(1e6) / 1e6)) - 1] as Item
}

/** Sentences that mean nothing, but whose 30,000 words are as common and as rare as those of Chinese. */
export function inventedSentences(count: number): string[] {
  const prose = new Prose()
  const character = byZipf(
    Array.from({ length: 3500 }, (_, index) => String.fromCodePoint(0x4e00 + index)),
    prose,
  )
  const word = byZipf(
    Array.from({ length: 30_000 }, () => character() + character()),
    prose,
  )
  const clause = (): string => Array.from({ length: 4 + prose.below(9) }, word).join('')
  return Array.from({ length: count }, () => `${clause()}，${clause()}。`)
}
