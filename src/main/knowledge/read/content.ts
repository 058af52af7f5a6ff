import type { Sheet } from '@shared/document'
import type { Phrase } from '@shared/phrase'

/** A run of text on one page, or under one heading. */
export interface Section {
  readonly page: number | null
  readonly heading: string
  readonly text: string
}

/** What a file says, whatever its format. */
export interface Content {
  readonly sections: readonly Section[]
  readonly sheets?: Sheet[]
  /** What could not be read of it. */
  readonly caution?: Phrase
}
