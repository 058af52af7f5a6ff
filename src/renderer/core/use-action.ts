import { useCallback, useState } from 'react'
import { problemData, type ProblemData } from '@shared/problem'

export interface Action<Parameters extends unknown[]> {
  /** Tells whether it succeeded, and never throws. */
  run: (...parameters: Parameters) => Promise<boolean>
  busy: boolean
  problem: ProblemData | null
  clear: () => void
}

export function useAction<Parameters extends unknown[]>(
  work: (...parameters: Parameters) => Promise<unknown>,
): Action<Parameters> {
  const [running, setRunning] = useState(0)
  const [problem, setProblem] = useState<ProblemData | null>(null)
  const clear = useCallback(() => setProblem(null), [])

  async function run(...parameters: Parameters): Promise<boolean> {
    setRunning((count) => count + 1)
    setProblem(null)
    try {
      await work(...parameters)
      return true
    } catch (error) {
      setProblem(problemData(error))
      return false
    } finally {
      setRunning((count) => count - 1)
    }
  }

  return { run, busy: running > 0, problem, clear }
}
