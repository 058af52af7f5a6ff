import { entryAt, unitsOf } from './glossary'

/** One way to read a word: as a meaning of the glossary, or as it is spelt. */
export interface Reading {
  readonly term: string
  readonly weight: number
  readonly isHint?: boolean
}

const han = /\p{Script=Han}/u
const hintWeight = 0.7
/** Of the spelling of a word that the glossary has, and of the Chinese that it lacks. */
const spellingWeight = 0.5
const characterWeight = 0.2

/** The readings of each word. Chinese that the glossary lacks is read by characters, and by pairs of them. */
export function wordsOf(text: string): Reading[][] {
  const units = unitsOf(text)
  const words: Reading[][] = []
  let known = 0
  units.forEach((unit, index) => {
    const entry = entryAt(units, index)
    if (entry && entry.end > known) {
      known = entry.end
      const senses = entry.senses.filter(({ weight }) => weight > 0)
      words.push(
        senses.flatMap(({ meaning, weight, isHint }) => [
          { term: meaning, weight: weight * (isHint ? hintWeight : 1), isHint },
          { term: units.slice(index, known).join(''), weight: weight * spellingWeight },
        ]),
      )
    } else if (index >= known) words.push([{ term: unit, weight: han.test(unit) ? characterWeight : 1 }])

    const next = units[index + 1] ?? ''
    if (index + 1 >= known && han.test(unit) && han.test(next))
      words.push([{ term: unit + next, weight: spellingWeight }])
  })
  return words
}

/** People name some things by their form alone, as OPS-7 does an issue. */
const forms: [RegExp, string][] = [
  [/\b[A-Z]{2,5}-\d+\b(?!-)/, 'jira'],
  [/(?<!\w)#[a-z]+/, 'channel'],
  [/\b[A-Z]\d+:[A-Z]\d+\b/, 'cells'],
  [/\.(?:txt|md|log|json|ya?ml|ini|conf|xml|py|[jt]s|sh)\b/, 'file'],
  [/\d ?[*×÷+^] ?\d/, 'arithmetic'],
]

export function wordsOfRequest(request: string): Reading[][] {
  return wordsOf([request, ...forms.filter(([form]) => form.test(request)).map(([, word]) => word)].join(' '))
}
