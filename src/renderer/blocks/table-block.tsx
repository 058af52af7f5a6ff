import { ArrowDown, ArrowUp, ChartBar, Download, Table2 } from 'lucide-react'
import { useMemo, useState, type ReactNode } from 'react'
import type { CallRequest } from '@shared/call'
import type { Table } from '@shared/result'
import { request, useAction } from '../core'
import { useFormat, useLanguage, useText } from '../i18n'
import { attempt, Button, Chart, Muted, saveFile, useCommonStrings } from '../ui'
import styles from './blocks.module.css'
import { nextSort, sortRows, type Sort } from './sort-rows'
import { useStrings } from './strings'
import { Value } from './value'

const rowsAtOnce = 100
const maxBars = 40

export interface Origin {
  /** Labels a table and names its export. */
  name?: string
  /** The call that made it, through which an export reads the rows that are not here. */
  call?: CallRequest
}

export function TableBlock({ table, name, call }: Origin & { table: Table }): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const text = useText()
  const format = useFormat()
  const language = useLanguage()
  const [sort, setSort] = useState<Sort | null>(null)
  const [shown, setShown] = useState(rowsAtOnce)
  const [chosen, setAsTable] = useState<boolean>()
  const rows = useMemo(() => sortRows(table.rows, sort, language), [table.rows, sort, language])
  const exporting = useAction(() =>
    attempt(async () =>
      saveFile(await request('export.table', { table: { ...table, rows }, language, name, call })),
    ),
  )
  if (table.total === 0 && rows.length === 0) return <Muted>{t('noRows')}</Muted>

  const columns = table.columns.filter((column) => !column.internal)
  // Names with numbers, as from counting, can say more as a picture. It draws the first of the numbers.
  const [names, values] = columns
  const isNumeric = ({ key }: { key: string }): boolean => rows.every((row) => typeof row[key] === 'number')
  const chartable = !!values && rows.length > 1 && rows.length <= maxBars && columns.slice(1).every(isNumeric)
  const asTable = chosen ?? columns.length > 2
  const chart = chartable && !asTable && names && values && (
    <Chart
      label={`${text(names.label)} · ${text(values.label)}`}
      points={rows.map((row) => ({ name: text(row[names.key]), value: Number(row[values.key]) }))}
    />
  )
  const whole = rows.length >= table.total
  const counts = { count: table.total, total: format.number(table.total), here: format.number(rows.length) }
  return (
    <div className={styles.tableBlock}>
      {chart || (
        <div className={styles.grid}>
          <table aria-label={name}>
            <thead>
              <tr>
                {columns.map(({ key, label }) => (
                  <th key={key} scope="col" aria-sort={sort?.key === key ? sort.direction : undefined}>
                    <button type="button" onClick={() => setSort(nextSort(sort, key))}>
                      {text(label)}
                      {sort?.key === key && sort.direction === 'descending' ? <ArrowDown /> : <ArrowUp />}
                    </button>
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.slice(0, shown).map((row, index) => (
                <tr key={index}>
                  {columns.map(({ key }) => (
                    <td key={key}>
                      <Value value={row[key]} />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
          {shown < rows.length && (
            <Button variant="ghost" onClick={() => setShown(shown + rowsAtOnce)}>
              {common('showMore')}
            </Button>
          )}
        </div>
      )}
      <footer>
        <span>{t(whole ? 'total' : 'partOfTotal', counts)}</span>
        {chartable && (
          <Button
            variant="ghost"
            size="small"
            icon={asTable ? ChartBar : Table2}
            onClick={() => setAsTable(!asTable)}
          >
            {t(asTable ? 'asChart' : 'asTable')}
          </Button>
        )}
        <Button
          variant="ghost"
          size="small"
          icon={Download}
          busy={exporting.busy}
          onClick={() => exporting.run()}
        >
          {t('export')}
        </Button>
      </footer>
    </div>
  )
}
