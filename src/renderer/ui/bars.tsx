import type { ReactNode } from 'react'
import { Bar, BarChart, LabelList, ResponsiveContainer, XAxis, YAxis } from 'recharts'
import { useFormat } from '../i18n'
import type { ChartProps } from './chart'

const lettering = { fill: 'var(--text-muted)', fontSize: 12 }
const maxName = 30

/** The end of a long name is what tells it apart, as in a department's path. */
function shortened(name: string): string {
  // Recharts would break the line at each ordinary space.
  return (name.length > maxName ? `…${name.slice(-maxName)}` : name).replaceAll(' ', '\u00a0')
}

export default function Bars({ points }: Pick<ChartProps, 'points'>): ReactNode {
  const format = useFormat()
  return (
    <ResponsiveContainer>
      <BarChart
        data={[...points]}
        layout="vertical"
        margin={{ top: 8, right: 56, bottom: 8, left: 12 }}
        accessibilityLayer={false}
      >
        <YAxis
          dataKey="name"
          type="category"
          width="auto"
          interval={0}
          stroke="var(--border-strong)"
          tick={lettering}
          tickLine={false}
          tickFormatter={shortened}
        />
        <XAxis type="number" hide />
        <Bar dataKey="value" fill="var(--accent-solid)" radius={3} maxBarSize={14} isAnimationActive={false}>
          <LabelList position="right" formatter={(value) => format.number(Number(value))} {...lettering} />
        </Bar>
      </BarChart>
    </ResponsiveContainer>
  )
}
