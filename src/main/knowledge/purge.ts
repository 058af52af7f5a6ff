import pLimit from 'p-limit'
import type { Database } from '../store/database'
import type { Replaced } from '../store/knowledge-passages'
import { emptyLog, rewriteIndexInSteps } from '../store/word-index'

/** The updates of one import share a purge. */
const afterMs = 5000

const nothing: Replaced = { passages: 0, wordsLeft: false }

/** Clears the text that updates have replaced out of the database's files. */
export class Purge {
  readonly #db: Database
  readonly #queue = pLimit(1)
  #due = nothing
  #timer: NodeJS.Timeout | undefined

  constructor(db: Database) {
    this.#db = db
  }

  /** How many passages were replaced since the last purge. */
  get passages(): number {
    return this.#due.passages
  }

  soon(replaced: Replaced): void {
    if (replaced.passages === 0) return
    this.#add(replaced)
    clearTimeout(this.#timer)
    this.#timer = setTimeout(() => void this.now().catch(() => undefined), afterMs)
  }

  /** One that fails is still due, and is tried again with the next, or on closing. */
  now(): Promise<void> {
    clearTimeout(this.#timer)
    return this.#queue(async () => {
      const due = this.#due
      this.#due = nothing
      try {
        if (due.wordsLeft) await rewriteIndexInSteps(this.#db, 'knowledge_words')
        if (due.passages > 0) await emptyLog(this.#db)
      } catch (error) {
        this.#add(due)
        throw error
      }
    })
  }

  #add({ passages, wordsLeft }: Replaced): void {
    this.#due = { passages: this.#due.passages + passages, wordsLeft: this.#due.wordsLeft || wordsLeft }
  }
}
