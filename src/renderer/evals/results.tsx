import { useState, type ReactNode } from 'react'
import type { Attempt, Evaluation } from '@shared/contract/evals'
import { letterOf, measures, passesOf } from '@shared/evaluation'
import { useText } from '../i18n'
import { Badge, Muted, type Tone } from '../ui'
import { CaseDialog } from './case-dialog'
import styles from './evals.module.css'
import { useStrings } from './strings'

function toneOf(attempts: readonly Attempt[]): Tone {
  const results = new Set(attempts.map(({ result }) => result))
  if (results.size === 0) return 'neutral'
  if (results.size > 1 || results.has('error')) return 'warning'
  return results.has('passed') ? 'success' : 'danger'
}

/** A column for each variant: first what sums it up, then each case. */
export function Results({ evaluation: { variants, cases } }: { evaluation: Evaluation }): ReactNode {
  const t = useStrings()
  const text = useText()
  const [openName, setOpenName] = useState<string | null>(null)
  const open = cases.find(({ name }) => name === openName)
  const labels = variants.map(({ label }, index) =>
    variants.length > 1 ? `${letterOf(index)}: ${label}` : label,
  )
  return (
    <>
      <table className={styles.table}>
        <thead>
          <tr>
            {[t('cases'), ...labels].map((label) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className={styles.summary}>
          {measures.map(({ title, of }) => (
            <tr key={title.en}>
              <th scope="row">{text(title)}</th>
              {variants.map(({ score }, index) => (
                <td key={letterOf(index)}>{score.attempts > 0 ? of(score) : '–'}</td>
              ))}
            </tr>
          ))}
        </tbody>
        <tbody>
          {cases.map(({ name, ask, attempts }) => (
            <tr key={name}>
              <th scope="row">
                <button type="button" className={styles.case} onClick={() => setOpenName(name)}>
                  {name}
                  <Muted>{ask}</Muted>
                </button>
              </th>
              {attempts.map((all, index) => (
                <td key={letterOf(index)}>
                  <Badge tone={toneOf(all)}>{passesOf(all)}</Badge>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {open && <CaseDialog played={open} labels={labels} onClose={() => setOpenName(null)} />}
    </>
  )
}
