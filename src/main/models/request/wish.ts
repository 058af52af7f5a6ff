import type { Correction } from './corrections'
import type { Entry } from './transcript'

/** A request before it is put in the words of one API. */
export interface Wish {
  readonly model: string
  readonly system: string
  readonly entries: readonly Entry[]
  readonly hasTools: boolean
  readonly temperature: number | undefined
  readonly maxOutputTokens: number | undefined
  readonly cacheMarks: boolean
  readonly corrections: ReadonlySet<Correction>
}
