import { ArrowRight, Zap } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Phrase } from '@shared/phrase'
import type { Change } from '@shared/result'
import { FieldList, Value } from '../blocks/value'
import { useText } from '../i18n'
import { Link, Notice } from '../ui'
import styles from './approval.module.css'
import { useStrings } from './strings'

export function ChangeValue({ change: { before, after, format } }: { change: Change }): ReactNode {
  const t = useStrings()
  if (before === undefined) return <Value value={after} format={format} />
  return (
    <div className={styles.change}>
      <del title={t('before')}>
        <Value value={before} format={format} />
      </del>
      {after !== undefined && (
        <>
          <ArrowRight />
          <ins title={t('after')}>
            <Value value={after} format={format} />
          </ins>
        </>
      )}
    </div>
  )
}

export function Changes({ changes }: { changes: readonly Change[] }): ReactNode {
  // Beside values that change, the others are only there for context.
  const isUpdate = changes.some(({ before, after }) => before !== undefined && after !== undefined)
  const items = changes.map((change) => ({
    label: change.label,
    content: (
      <div className={isUpdate && change.before === undefined ? styles.context : undefined}>
        <ChangeValue change={change} />
      </div>
    ),
  }))
  return <FieldList items={items} />
}

interface NotesProps {
  effects: readonly Phrase[]
  cautions: readonly Phrase[]
  link?: string
}

/** What else follows from approving, and why it is asked. */
export function Notes({ effects, cautions, link }: NotesProps): ReactNode {
  const t = useStrings()
  const text = useText()
  return (
    <>
      {effects.length > 0 && (
        <ul className={styles.effects}>
          {effects.map((effect, index) => (
            <li key={index}>
              <Zap />
              {text(effect)}
            </li>
          ))}
        </ul>
      )}
      {cautions.map((caution, index) => (
        <Notice key={index} tone="warning">
          {text(caution)}
        </Notice>
      ))}
      {link && (
        <p>
          <Link href={link}>{t('openPage')}</Link>
        </p>
      )}
    </>
  )
}
