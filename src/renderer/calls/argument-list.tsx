import type { ReactNode } from 'react'
import type { Call } from '@shared/call'
import type { Phrase } from '@shared/phrase'
import { Structured } from '../blocks/structured'
import { useTool } from './use-tool'

type Properties = Record<string, { 'x-label'?: Phrase }>

export function ArgumentList({ call }: { call: Call }): ReactNode {
  const properties = useTool(call.tool).data?.schema.properties as Properties | undefined
  if (Object.keys(call.arguments).length === 0) return null
  return <Structured value={call.arguments} labelOf={(key) => properties?.[key]?.['x-label']} />
}
