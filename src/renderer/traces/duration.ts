const units = [
  { from: 86_400_000, unit: 'day' },
  { from: 3_600_000, unit: 'hour' },
  { from: 60_000, unit: 'minute' },
  { from: 1000, unit: 'second' },
]

export function formatDuration(ms: number, language: string): string {
  const { from, unit } = units.find((each) => ms >= each.from) ?? { from: 1, unit: 'millisecond' }
  return (ms / from).toLocaleString(language, { style: 'unit', unit, maximumSignificantDigits: 3 })
}
