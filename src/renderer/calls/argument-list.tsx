import type { ReactNode } from 'react'
import type { Call } from '@shared/call'
import type { Phrase } from '@shared/phrase'
import { FieldList, Value } from '../blocks/value'
import { useStrings } from './strings'
import { useTool } from './use-tool'

type Properties = Record<string, { 'x-label'?: Phrase } | undefined>

function Argument({ value, properties }: { value: unknown; properties?: Properties }): ReactNode {
  const t = useStrings()
  if (typeof value === 'boolean') return t(value ? 'yes' : 'no')
  if (typeof value !== 'object' || value === null) return <Value value={value as string | number | null} />
  if (Array.isArray(value)) {
    return value.map((item, index) => (
      <div key={index}>
        <Argument value={item} />
      </div>
    ))
  }
  const items = Object.entries(value).map(([key, item]) => ({
    label: properties?.[key]?.['x-label'] ?? key,
    content: <Argument value={item} />,
  }))
  return <FieldList items={items} />
}

export function ArgumentList({ call }: { call: Call }): ReactNode {
  const properties = useTool(call.tool).data?.schema.properties as Properties | undefined
  return <Argument value={call.arguments} properties={properties} />
}
