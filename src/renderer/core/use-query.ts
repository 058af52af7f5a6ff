import { useCallback, useEffect, useRef, useState } from 'react'
import type { Input, Output, RouteName } from '@shared/contract'
import type { Subject } from '@shared/events'
import { problemData, type ProblemData } from '@shared/problem'
import { request, subscribe } from './client'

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
  const latest = useRef(0)

  const reload = useCallback(() => {
    const ticket = ++latest.current
    if (question === null) return
    request(route, JSON.parse(question) as Input<Name>).then(
      (data) => ticket === latest.current && setAnswer({ question, data, problem: null }),
      (error: unknown) =>
        ticket === latest.current &&
        setAnswer((last) => ({
          question,
          data: last.question === question ? last.data : undefined,
          problem: problemData(error),
        })),
    )
  }, [route, question])

  useEffect(() => {
    reload()
    // Another process, such as a command, may have changed things while the window was in the background.
    window.addEventListener('focus', reload)
    const unsubscribe = subscribe((event) => {
      if (event.type === 'changed' && watched.split(',').includes(event.subject)) reload()
    })
    return () => {
      window.removeEventListener('focus', reload)
      unsubscribe()
    }
  }, [reload, watched])

  if (question === null) return { data: undefined, problem: null, loading: false, reload }
  const loading = answer.question !== question
  return { data: answer.data, problem: loading ? null : answer.problem, loading, reload }
}
