import { traceDays } from '@shared/contract/traces'
import type { Database } from '../store/database'
import {
  deleteTracesBefore,
  insertCallTimes,
  insertSteps,
  type CallTime,
  type StepRecord,
} from '../store/traces'
import type { RequestArchive, SentRequest } from './requests/archive'

const delayMs = 1000
/** Bodies are held until they are written, so a quick run of steps does not wait for the timer. */
const maxHeldCharacters = 8_000_000
const hourMs = 60 * 60 * 1000

interface Batch {
  readonly steps: StepRecord[]
  readonly calls: CallTime[]
  readonly requests: SentRequest[]
  characters: number
}

export function oldestKept(): number {
  return Date.now() - traceDays * 24 * hourMs
}

/** Writes in batches, away from the turn. A batch that cannot be written costs its times, and never a turn. */
export class TraceWriter {
  readonly #db: Database
  readonly #archive: RequestArchive
  readonly #onSteps: (steps: readonly StepRecord[]) => void
  #batch: Batch | undefined
  #timer: NodeJS.Timeout | undefined
  #written: Promise<void> = Promise.resolve()
  #expiredAt = 0

  constructor(db: Database, archive: RequestArchive, onSteps: (steps: readonly StepRecord[]) => void) {
    this.#db = db
    this.#archive = archive
    this.#onSteps = onSteps
  }

  addStep(step: StepRecord, request: SentRequest | undefined): void {
    const batch = this.#open()
    batch.steps.push(step)
    if (!request) return
    batch.requests.push(request)
    batch.characters += request.body.length
    if (batch.characters > maxHeldCharacters) void this.flush()
  }

  addCall(call: CallTime): void {
    this.#open().calls.push(call)
  }

  /** Resolves once all that was added has been written. */
  flush(): Promise<void> {
    const batch = this.#batch
    this.#batch = undefined
    clearTimeout(this.#timer)
    if (batch) this.#written = this.#written.then(() => this.#write(batch)).catch(() => undefined)
    return this.#written
  }

  /** Deletes what is too old, at most once an hour. */
  async expire(): Promise<void> {
    if (Date.now() - this.#expiredAt < hourMs) return
    const oldest = oldestKept()
    await this.#db.transaction(async (sql) => {
      await this.#archive.detachFrom(sql, oldest)
      await deleteTracesBefore(sql, oldest)
    })
    this.#expiredAt = Date.now()
  }

  #open(): Batch {
    if (!this.#batch) this.#timer = setTimeout(() => void this.flush(), delayMs).unref()
    return (this.#batch ??= { steps: [], calls: [], requests: [], characters: 0 })
  }

  async #write({ steps, calls, requests }: Batch): Promise<void> {
    this.#onSteps(steps)
    await this.#db.transaction(async (sql) => {
      await insertSteps(
        sql,
        steps.map((step) => (step.messageId ? { ...step, usage: null } : step)),
      )
      await insertCallTimes(sql, calls)
      await this.#archive.add(sql, requests)
    })
    await this.expire()
  }
}
