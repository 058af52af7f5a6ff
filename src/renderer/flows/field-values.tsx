import type { ReactNode } from 'react'
import type { Arguments } from '@shared/call'
import type { Fields } from '@shared/flow'
import { useText } from '../i18n'
import styles from './flows.module.css'

function shown(value: unknown): string {
  if (Array.isArray(value)) return value.map(shown).join(', ')
  if (typeof value === 'boolean') return value ? '✓' : '✗'
  return typeof value === 'string' ? value : JSON.stringify(value)
}

/** A picked record is an id, which means nothing to the person. The card that uses it shows its name. */
export function FieldValues({ fields, values }: { fields: Fields; values: Arguments }): ReactNode {
  const text = useText()
  const rows = Object.entries(values).filter(([name]) => !fields[name]?.picker)
  if (rows.length === 0) return null
  return (
    <dl className={styles.values}>
      {rows.map(([name, value]) => (
        <div key={name}>
          <dt>{text(fields[name]?.label ?? name)}</dt>
          <dd>{shown(value)}</dd>
        </div>
      ))}
    </dl>
  )
}
