/** The words that other paths have where this one has the argument, such as `export` beside `{code}`. */
export type Neighbours = (path: string, argument: string) => string[]

/** The server does not route by an argument's name, so `/a/{id}` and `/a/{code}` are one place. */
const placeOf = (segments: readonly string[]): string => segments.join('/').replaceAll(/\{[^/]*\}/g, '{}')

export function neighboursAmong(paths: readonly string[]): Neighbours {
  const wordsAt = new Map<string, Set<string>>()
  for (const path of paths) {
    const segments = path.split('/')
    segments.forEach((word, at) => {
      if (!word || word.startsWith('{')) return
      const place = placeOf(segments.slice(0, at))
      wordsAt.set(place, (wordsAt.get(place) ?? new Set<string>()).add(word))
    })
  }
  return (path, argument) => {
    const segments = path.split('/')
    return [...(wordsAt.get(placeOf(segments.slice(0, segments.indexOf(`{${argument}}`)))) ?? [])]
  }
}
