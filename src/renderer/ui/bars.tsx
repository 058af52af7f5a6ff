import type { ReactNode } from 'react'
import { Bar, BarChart, LabelList, ResponsiveContainer, XAxis, YAxis } from 'recharts'
import { useFormat } from '../i18n'
import type { ChartProps } from './chart'

const lettering = { fill: 'var(--text-muted)', fontSize: 12 }
const names = {
  dataKey: 'name',
  type: 'category',
  tick: lettering,
  tickLine: false,
  stroke: 'var(--border-strong)',
} as const
const maxName = 30

/** The end of a long name is what tells it apart, as in a department's path. */
function shortened(name: string): string {
  // Recharts would break the line at each ordinary space.
  return (name.length > maxName ? `…${name.slice(-maxName)}` : name).replaceAll(' ', '\u00a0')
}

export default function Bars({ points, shape }: Required<ChartProps>): ReactNode {
  const format = useFormat()
  const rows = shape === 'rows'
  return (
    <ResponsiveContainer>
      <BarChart
        data={[...points]}
        layout={rows ? 'vertical' : 'horizontal'}
        margin={{ top: rows ? 8 : 20, right: rows ? 56 : 8, bottom: 8, left: 12 }}
        accessibilityLayer={false}
      >
        {rows ? (
          <YAxis {...names} width="auto" interval={0} tickFormatter={shortened} />
        ) : (
          <XAxis {...names} />
        )}
        {rows ? <XAxis type="number" hide /> : <YAxis type="number" hide />}
        <Bar
          dataKey="value"
          fill="var(--accent-solid)"
          radius={3}
          maxBarSize={rows ? 14 : 32}
          isAnimationActive={false}
        >
          <LabelList
            position={rows ? 'right' : 'top'}
            formatter={(value) => (rows ? format.number : format.compact)(Number(value))}
            {...lettering}
          />
        </Bar>
      </BarChart>
    </ResponsiveContainer>
  )
}
