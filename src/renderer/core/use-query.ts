import { useCallback, useEffect, useRef, useState } from 'react'
import type { Input, Output, RouteName } from '@shared/contract'
import type { Subject } from '@shared/events'
import { problemData, type ProblemData } from '@shared/problem'
import { request, subscribe } from './client'
import { oneAtATime } from './one-at-a-time'

export interface Query<Data> {
  /** The latest answer. It stays while a newer one is on its way, so that lists don't flicker. */
  data: Data | undefined
  problem: ProblemData | null
  loading: boolean
  reload: () => void
}

interface Answer<Data> {
  question: string | null
  data?: Data
  problem: ProblemData | null
}

/** Asks the core, and asks again whenever the answer may have changed. A null input asks nothing. */
export function useQuery<Name extends RouteName>(
  route: Name,
  input: Input<Name> | null,
  subjects: readonly Subject[] = [],
): Query<Output<Name>> {
  const question = input === null ? null : JSON.stringify(input)
  const watched = ['account', ...subjects].join()
  const [answer, setAnswer] = useState<Answer<Output<Name>>>({ question: null, problem: null })
  const askAgain = useRef(() => {})
  const reload = useCallback(() => askAgain.current(), [])

  useEffect(() => {
    if (question === null) return undefined
    let wanted = true
    const ask = oneAtATime(async () => {
      if (!wanted) return
      try {
        const data = await request(route, JSON.parse(question) as Input<Name>)
        if (wanted) setAnswer({ question, data, problem: null })
      } catch (error) {
        const problem = problemData(error)
        if (wanted) setAnswer((last) => ({ ...(last.question === question && last), question, problem }))
      }
    })
    askAgain.current = ask
    ask()
    // Another process, such as a command, may have changed things while the window was in the background.
    window.addEventListener('focus', ask)
    const unsubscribe = subscribe((event) => {
      if (event.type === 'changed' && watched.split(',').includes(event.subject)) ask()
    })
    return () => {
      wanted = false
      window.removeEventListener('focus', ask)
      unsubscribe()
    }
  }, [route, question, watched])

  if (question === null) return { data: undefined, problem: null, loading: false, reload }
  const loading = answer.question !== question
  return { data: answer.data, problem: loading ? null : answer.problem, loading, reload }
}
