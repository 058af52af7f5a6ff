import type { ReactNode } from 'react'
import type { Phrase } from '@shared/phrase'
import styles from './blocks.module.css'
import { useStrings } from './strings'
import { FieldList, Value } from './value'

interface StructuredProps {
  /** Anything that JSON can hold. */
  value: unknown
  labelOf?: (key: string) => Phrase | undefined
}

/** Data of no known shape, as labels and values. */
export function Structured({ value, labelOf }: StructuredProps): ReactNode {
  const t = useStrings()
  if (typeof value === 'boolean') return t(value ? 'yes' : 'no')
  if (typeof value !== 'object' || value === null) return <Value value={value as string | number | null} />
  if (Object.keys(value).length === 0) return <Value value={null} />
  if (Array.isArray(value)) {
    return value.map((item, index) => (
      <div key={index} className={styles.item}>
        <Structured value={item} />
      </div>
    ))
  }
  const items = Object.entries(value).map(([key, item]) => ({
    label: labelOf?.(key) ?? key,
    content: <Structured value={item} />,
  }))
  return <FieldList items={items} />
}
