import type { Call } from '@shared/call'
import { memoize } from '../memoize'
import { callText } from './call-text'

const maxRepeats = 3
const nearlySame = 0.8

/** The order in which a model happens to write the arguments makes no difference. */
const factsOf = memoize((call: Call): { request: string; outcome: string; both: string } => {
  const sorted = Object.entries(call.arguments).toSorted(([a], [b]) => (a < b ? -1 : 1))
  const [request, outcome] = [call.tool + JSON.stringify(sorted), callText(call)]
  return { request, outcome, both: request + outcome }
})

/** Counting catches A-B-A-B as well as A-A-A. Paging is no repetition, since each page differs. */
export function repeatsCall(steps: readonly (readonly Call[])[]): boolean {
  const counts = new Map<string, number>()
  for (const calls of steps) {
    // Within one step nothing has been learnt yet, so the same call twice is no loop.
    for (const signature of new Set(calls.map((call) => factsOf(call).both)))
      counts.set(signature, (counts.get(signature) ?? 0) + 1)
  }
  return [...counts.values()].some((count) => count >= maxRepeats)
}

/** Pairs of neighbouring letters, which need no word boundaries and so serve Chinese too. */
function pairsIn(text: string): Set<string> {
  const letters =
    text
      .normalize('NFKC')
      .toLowerCase()
      .match(/[\p{L}\p{N}]/gu) ?? []
  return new Set(letters.slice(1).map((letter, index) => `${letters[index]}${letter}`))
}

/** Dice's coefficient. Two empty messages are not alike. */
function areAlike(a: ReadonlySet<string>, b: ReadonlySet<string>): boolean {
  const shared = [...a].filter((pair) => b.has(pair)).length
  return shared > 0 && (2 * shared) / (a.size + b.size) >= nearlySame
}

/**
 * Nearly the same message three times. Words said again on the way to something new, such as "next page" before
 * a new call with a new result, are not counted again.
 */
export function repeatsMessage(
  moves: readonly { said: string; speaker?: string; calls: readonly Call[] }[],
): boolean {
  if (moves.filter(({ said }) => said).length < maxRepeats) return false
  const seen = new Set<string>()
  const messages = moves.map(({ said, speaker, calls }) => {
    const acts = calls.map((call) => ({ call, facts: [factsOf(call).request, factsOf(call).outcome] }))
    const learnt = acts.some(
      ({ call, facts }) => call.status === 'done' && !facts.some((fact) => seen.has(fact)),
    )
    for (const fact of acts.flatMap(({ facts }) => facts)) seen.add(fact)
    return { speaker, learnt, pairs: pairsIn(said) }
  })
  return messages.some(({ speaker, pairs }) => {
    const alike = messages.filter((other) => other.speaker === speaker && areAlike(pairs, other.pairs))
    return alike.filter(({ learnt }, index) => index === 0 || !learnt).length >= maxRepeats
  })
}
