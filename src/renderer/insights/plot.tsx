import type { ReactNode } from 'react'
import { Bar, BarChart, CartesianGrid, ResponsiveContainer, Tooltip, XAxis, YAxis } from 'recharts'
import type { Grouping } from '@shared/contract/traces'
import type { Group, Measure } from './measures'
import { useStrings } from './strings'

export interface PlotProps {
  measure: Measure
  groups: readonly Group[]
  by: Grouping
  format: (value: number) => string
}

const axis = { tick: { fill: 'var(--text-muted)', fontSize: 11 }, tickLine: false, axisLine: false }
const tip = {
  background: 'var(--surface-raised)',
  border: '1px solid var(--border)',
  borderRadius: 'var(--radius)',
  fontSize: 'var(--text-xs)',
}
const maxName = 16

const shortened = (name: string): string => (name.length > maxName ? `${name.slice(0, maxName - 1)}…` : name)

export default function Plot({ measure, groups, by, format }: PlotProps): ReactNode {
  const t = useStrings()
  // Days run from left to right. Names are long, and get a row each.
  const overTime = by === 'day'
  const names = { ...axis, type: 'category', dataKey: 'name' } as const
  const values = {
    ...axis,
    type: 'number',
    tickCount: 3,
    tickFormatter: format,
    allowDecimals: measure.unit !== 'count',
    ...(measure.unit === 'share' && { domain: [0, 1] }),
  } as const
  return (
    <ResponsiveContainer height={overTime ? 150 : Math.max(90, 34 * groups.length + 30)}>
      <BarChart
        title={t(measure.name)}
        data={[...groups]}
        layout={overTime ? 'horizontal' : 'vertical'}
        margin={{ top: 8, right: 16, bottom: 0, left: 0 }}
        barGap={1}
        barCategoryGap="15%"
      >
        <CartesianGrid stroke="var(--border)" horizontal={overTime} vertical={!overTime} />
        <XAxis {...(overTime ? { ...names, minTickGap: 16 } : values)} height={22} />
        <YAxis {...(overTime ? values : { ...names, interval: 0, tickFormatter: shortened })} width="auto" />
        <Tooltip
          cursor={{ fill: 'var(--hover)' }}
          contentStyle={tip}
          itemStyle={{ color: 'var(--text)', padding: 0 }}
          formatter={(value) => format(Number(value))}
          isAnimationActive={false}
        />
        {measure.series.map(({ name, color, value }) => (
          <Bar
            key={name}
            name={t(name)}
            dataKey={value}
            fill={color}
            stackId={measure.stacked ? 'all' : undefined}
            maxBarSize={overTime ? 22 : 12}
            isAnimationActive={false}
          />
        ))}
      </BarChart>
    </ResponsiveContainer>
  )
}
