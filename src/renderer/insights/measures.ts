import type { Figures } from '@shared/contract/traces'

export type Unit = 'count' | 'cost' | 'share' | 'time'

interface Series {
  readonly name: string
  readonly color: string
  /** Null where there is nothing to measure, which is not the same as zero. */
  value(figures: Figures): number | null
}

const ratio = (part: number, whole: number): number | null => (whole > 0 ? part / whole : null)

const [strong, pale] = ['var(--accent-solid)', 'color-mix(in srgb, var(--accent-solid) 42%, white)']

const spread = (field: 'latencyMs' | 'firstTokenMs') =>
  [
    { name: 'p50', color: strong, value: (figures: Figures) => figures[field]?.p50 ?? null },
    { name: 'p99', color: pale, value: (figures: Figures) => figures[field]?.p99 ?? null },
  ] as const

/** One chart each. Names are keys of the strings. */
export const measures = [
  {
    name: 'tokens',
    unit: 'count',
    stacked: true,
    series: [
      { name: 'input', color: strong, value: (f) => f.inputTokens },
      { name: 'output', color: pale, value: (f) => f.outputTokens },
    ],
  },
  {
    name: 'cost',
    unit: 'cost',
    stacked: true,
    series: [{ name: 'cost', color: strong, value: (f) => f.cost }],
  },
  { name: 'latency', unit: 'time', stacked: false, series: spread('latencyMs') },
  { name: 'firstToken', unit: 'time', stacked: false, series: spread('firstTokenMs') },
  {
    name: 'success',
    unit: 'share',
    stacked: false,
    series: [
      { name: 'success', color: strong, value: (f) => ratio(f.callsDone, f.callsDone + f.callsFailed) },
    ],
  },
  {
    name: 'approvals',
    unit: 'count',
    stacked: true,
    series: [
      { name: 'accepted', color: strong, value: (f) => f.accepted },
      { name: 'refused', color: 'var(--warning)', value: (f) => f.refused },
    ],
  },
  {
    name: 'stepsPerTurn',
    unit: 'count',
    stacked: false,
    series: [{ name: 'stepsPerTurn', color: strong, value: (f) => ratio(f.steps, f.turns) }],
  },
  {
    name: 'cacheHits',
    unit: 'share',
    stacked: false,
    series: [{ name: 'cacheHits', color: strong, value: (f) => ratio(f.cachedTokens, f.inputTokens) }],
  },
] as const satisfies readonly { name: string; unit: Unit; stacked: boolean; series: readonly Series[] }[]

export type Measure = (typeof measures)[number]

export type Group = Figures & { readonly key: string; readonly name: string }
