import type { ReactNode } from 'react'
import { useQuery } from '../core'
import { Notice } from '../ui'
import { useStrings } from './strings'

/** An account that the environment names signs in with no form on which to show a refusal. */
export function SignInProblem(): ReactNode {
  const t = useStrings()
  const problem = useQuery('account.state', {}).data?.problem
  return problem && <Notice title={t('namedFailed')} problem={problem} />
}
