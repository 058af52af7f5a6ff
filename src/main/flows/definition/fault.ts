import { phrase, type Phrase } from '@shared/phrase'

export type Path = readonly (string | number)[]

/** Something wrong with a flow, at a place in its definition. */
export interface Fault {
  readonly path: Path
  readonly message: Phrase
}

export function fault(path: Path, zh: string, en: string): Fault {
  return { path, message: phrase(zh, en) }
}
