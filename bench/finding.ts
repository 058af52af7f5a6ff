/** One measurement against its target. */
export interface Finding {
  readonly name: string
  /** The figures behind it, for the reader. */
  readonly detail: string
  /** One for each round. */
  readonly ratios: readonly number[]
  readonly target: { readonly atLeast: number } | { readonly atMost: number }
}

export type Suite = () => AsyncIterable<Finding>

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.round((values.length - 1) * share)] ?? NaN
}

export const median = (values: readonly number[]): number => quantile(values, 0.5)

export function ratiosOf(over: readonly number[], under: readonly number[]): number[] {
  return over.map((value, round) => value / (under[round] ?? NaN))
}

export function isMet({ ratios, target }: Finding): boolean {
  return 'atLeast' in target ? median(ratios) >= target.atLeast : median(ratios) <= target.atMost
}

export function describe(finding: Finding): string {
  const { name, detail, ratios, target } = finding
  const [low, middle, high] = [0.25, 0.5, 0.75].map((share) => quantile(ratios, share).toFixed(2))
  const goal = 'atLeast' in target ? `at least ${target.atLeast}` : `at most ${target.atMost}`
  return `  ${isMet(finding) ? 'met   ' : 'MISSED'} ${name}: ${middle} (quartiles ${low} to ${high}; ${goal})\n         ${detail}`
}

/** The sides take turns, so that whatever else the machine does falls on all of them. */
export async function inTurns<Side extends string>(
  sides: Record<Side, () => Promise<number>>,
  { warmUp, rounds }: { warmUp: number; rounds: number },
): Promise<Record<Side, number[]>> {
  const names = Object.keys(sides) as Side[]
  const samples = Object.fromEntries(names.map((name) => [name, [] as number[]])) as Record<Side, number[]>
  for (let round = -warmUp; round < rounds; round += 1) {
    for (const name of round % 2 ? names : names.toReversed()) {
      const sample = await sides[name]()
      if (round >= 0) samples[name].push(sample)
    }
  }
  return samples
}

export function medians(samples: Record<string, readonly number[]>, unit = 'ms'): string {
  return Object.entries(samples)
    .map(([name, values]) => `${name} ${Number(median(values).toPrecision(3))} ${unit}`)
    .join(', ')
}
