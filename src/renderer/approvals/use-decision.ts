import { useState } from 'react'
import type { Call } from '@shared/call'
import type { ProblemData } from '@shared/problem'
import { request, useAction } from '../core'

export type Verdict = { verdict: 'approve'; always?: boolean } | { verdict: 'reject'; reason: string }

export interface Decision {
  decide: (calls: readonly Call[], verdict: Verdict) => Promise<boolean>
  busy: boolean
  /** Why no verdict was taken. */
  problem: ProblemData | null
  /** Why this call's verdict was not carried out, unless the call itself says so. */
  refusalOf: (call: Call) => ProblemData | null
}

/** Each verdict names the revision on the screen, so it cannot apply to anything that the person has not seen. */
export function useDecision(): Decision {
  const [refusals, setRefusals] = useState<Record<string, ProblemData | null>>({})
  const { run, busy, problem } = useAction(async (calls: readonly Call[], verdict: Verdict) => {
    const verdicts = calls.map(({ id, revision }) => ({ id, revision, ...verdict }))
    const rows = await request('approval.decide', { verdicts })
    setRefusals((known) => ({
      ...known,
      ...Object.fromEntries(rows.map((row) => [row.call.id, row.problem])),
    }))
  })
  function refusalOf(call: Call): ProblemData | null {
    const refusal = refusals[call.id] ?? null
    const cautioned = call.approval?.cautions.some(({ en }) => en === refusal?.message.en)
    return call.problem || cautioned ? null : refusal
  }
  return { decide: run, busy, problem, refusalOf }
}
