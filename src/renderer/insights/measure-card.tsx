import { lazy, Suspense, type ReactNode } from 'react'
import type { Figures } from '@shared/contract/traces'
import { useFormat, useLanguage } from '../i18n'
import { formatDuration } from '../traces/duration'
import styles from './insights.module.css'
import type { Unit } from './measures'
import type { PlotProps } from './plot'
import { useStrings } from './strings'

const Plot = lazy(() => import('./plot'))

function useUnit(unit: Unit): (value: number) => string {
  const language = useLanguage()
  return {
    count: (value: number) =>
      value.toLocaleString(language, { notation: 'compact', maximumFractionDigits: 1 }),
    cost: useFormat().cost,
    share: (value: number) => value.toLocaleString(language, { style: 'percent', maximumFractionDigits: 1 }),
    time: (value: number) => formatDuration(value, language),
  }[unit]
}

function Table({ measure: { name: title, series }, groups, by, format }: PlotProps): ReactNode {
  const t = useStrings()
  return (
    <table className={styles.table} aria-label={t(title)}>
      <thead>
        <tr>
          <th scope="col">{t(by)}</th>
          {series.map(({ name }) => (
            <th key={name} scope="col">
              {t(name)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {groups.map((group) => (
          <tr key={group.key}>
            <th scope="row">{group.name}</th>
            {series.map(({ name, value }) => {
              const measured = value(group)
              return <td key={name}>{measured === null ? '—' : format(measured)}</td>
            })}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

type CardProps = Omit<PlotProps, 'format'> & { total: Figures; asTable: boolean }

/** The figures of the whole period, which are also the legend, over their chart. */
export function MeasureCard({ measure, total, groups, by, asTable }: CardProps): ReactNode {
  const t = useStrings()
  const format = useUnit(measure.unit)
  const isMeasured = (figures: Figures): boolean =>
    measure.series.some(({ value }) => (measure.stacked ? value(figures) : value(figures) !== null))
  const shown = {
    measure,
    by,
    format,
    groups: by === 'day' && !asTable ? groups : groups.filter(isMeasured),
  }
  const mark = total.estimated && (measure.name === 'tokens' || measure.name === 'cost') ? '≈ ' : ''

  return (
    <section className={styles.card} aria-label={t(measure.name)}>
      <h3>{t(measure.name)}</h3>
      {isMeasured(total) ? (
        <>
          <p className={styles.totals}>
            {measure.series.map(({ name, color, value }) => (
              <span key={name}>
                {measure.series.length > 1 && (
                  <>
                    <i style={{ background: color }} /> {t(name)}
                  </>
                )}{' '}
                <b>{mark + format(value(total) ?? 0)}</b>
              </span>
            ))}
          </p>
          <Suspense>{asTable ? <Table {...shown} /> : <Plot {...shown} />}</Suspense>
        </>
      ) : (
        <p className={styles.nothing}>
          {t(measure.name === 'cost' && total.cost === null ? 'noPrices' : 'noData')}
        </p>
      )}
    </section>
  )
}
