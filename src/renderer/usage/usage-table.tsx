import type { ReactNode } from 'react'
import type { UsageRow } from '@shared/contract/models'
import { totalUsage } from '@shared/usage'
import { useFormat } from '../i18n'
import { Muted, Stack } from '../ui'
import { useStrings } from './strings'
import styles from './usage.module.css'

const columns = ['requests', 'input', 'cached', 'output', 'cost'] as const

function Line({ name, row }: { name: string; row: Omit<UsageRow, 'key'> }): ReactNode {
  const format = useFormat()
  const mark = row.estimated ? '≈ ' : ''
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{format.number(row.requests)}</td>
      <td>{mark + format.number(row.inputTokens)}</td>
      <td>{format.number(row.cachedTokens)}</td>
      <td>{mark + format.number(row.outputTokens)}</td>
      <td>{row.cost === null ? '—' : mark + format.cost(row.cost)}</td>
    </tr>
  )
}

interface UsageTableProps {
  heading: string
  rows: UsageRow[]
  nameOf: (key: string) => string
}

export function UsageTable({ heading, rows, nameOf }: UsageTableProps): ReactNode {
  const t = useStrings()
  const total = { ...totalUsage(rows), requests: rows.reduce((sum, row) => sum + row.requests, 0) }
  return (
    <Stack gap={2}>
      <table className={styles.table}>
        <thead>
          <tr>
            {[heading, ...columns.map((column) => t(column))].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <Line key={row.key} name={nameOf(row.key)} row={row} />
          ))}
        </tbody>
        {rows.length > 1 && (
          <tfoot>
            <Line name={t('total')} row={total} />
          </tfoot>
        )}
      </table>
      {total.estimated && <Muted>{t('estimated')}</Muted>}
      {rows.some((row) => row.cost === null) && <Muted>{t('unpriced')}</Muted>}
    </Stack>
  )
}
