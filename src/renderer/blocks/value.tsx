import type { ReactNode } from 'react'
import type { Cell, Field } from '@shared/result'
import { useText } from '../i18n'
import { StoredHtml } from '../markdown/stored-html'
import styles from './blocks.module.css'

export function Value({ value, format }: { value: Cell | undefined; format?: Field['format'] }): ReactNode {
  const text = useText()(value)
  if (text === '') return <span className={styles.blank}>—</span>
  return format === 'html' ? <StoredHtml html={text} /> : <span className={styles.value}>{text}</span>
}

/** Labels beside their values. */
export function FieldList({ items }: { items: readonly { label: Cell; content: ReactNode }[] }): ReactNode {
  const text = useText()
  if (items.length === 0) return null
  return (
    <dl className={styles.fields}>
      {items.map(({ label, content }, index) => (
        <div key={index}>
          <dt>{text(label)}</dt>
          <dd>{content}</dd>
        </div>
      ))}
    </dl>
  )
}
