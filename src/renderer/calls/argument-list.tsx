import type { ReactNode } from 'react'
import type { Call } from '@shared/call'
import { Structured } from '../blocks/structured'
import { useNamedArguments } from './use-named-arguments'

export function ArgumentList({ call }: { call: Call }): ReactNode {
  const { values, labelOf } = useNamedArguments(call)
  return Object.keys(values).length > 0 && <Structured value={values} labelOf={labelOf} />
}
