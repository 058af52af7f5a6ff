import { useCallback, useRef, useState } from 'react'
import type { Captcha, ServerInfo } from '@shared/contract/accounts'
import { problemData, type ProblemData } from '@shared/problem'
import { request } from '../core'

export interface Found extends ServerInfo {
  captcha: Captcha | null
}

interface Lookup {
  address: string
  found?: Found
  problem?: ProblemData
}

export interface Server extends Omit<Lookup, 'address'> {
  looking: boolean
  /** Resolves to undefined if it fails. With what was `known` before, it gets only a new captcha. */
  lookUp: (address: string, known?: ServerInfo) => Promise<Found | undefined>
}

/** What is at the address. It is asked only when told to, never about a half-typed address. */
export function useServer(address: string): Server {
  const [lookup, setLookup] = useState<Lookup>()
  const latest = useRef(0)

  const lookUp = useCallback(async (asked: string, known?: ServerInfo) => {
    const ticket = ++latest.current
    const outcome: Lookup = { address: asked }
    if (!known) setLookup({ address: asked })
    try {
      const info = known ?? (await request('account.findServer', { address: asked }))
      outcome.found = { ...info, captcha: await request('account.captcha', { address: info.address }) }
    } catch (error) {
      outcome.problem = problemData(error)
    }
    if (ticket === latest.current) setLookup(outcome)
    return outcome.found
  }, [])

  const { found, problem } = lookup?.address === address ? lookup : ({} as Partial<Lookup>)
  return { found, problem, looking: lookup?.address === address && !found && !problem, lookUp }
}
