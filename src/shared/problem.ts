import { z } from 'zod'
import { phrase, phraseSchema, type Phrase } from './phrase'

export const problemSchema = z.object({ code: z.string(), message: phraseSchema })
export type ProblemData = z.infer<typeof problemSchema>

/**
 * A failure that the person can act on: the message names the cause and the next step.
 *
 * The core branches on these codes, and any other is for the window and for tests:
 * - `sign_in_required`: there is no live token, and nothing was changed
 * - `unreachable`: no answer came, and nothing was changed
 * - `outcome_unknown`: a change left, and no answer came
 * - `context_overflow`: the request was too long for the model
 */
export class Problem extends Error {
  readonly code: string
  readonly phrase: Phrase

  constructor(code: string, message: Phrase, options?: ErrorOptions) {
    super(message.en, options)
    this.name = 'Problem'
    this.code = code
    this.phrase = message
  }
}

export function isProblem(error: unknown, code: string): error is Problem {
  return error instanceof Problem && error.code === code
}

export function problemData(error: unknown): ProblemData {
  if (error instanceof Problem) return { code: error.code, message: error.phrase }
  const cause = error instanceof Error ? error.message : String(error)
  return { code: 'unexpected', message: phrase(`出现意外错误：${cause}`, `Unexpected error: ${cause}`) }
}
