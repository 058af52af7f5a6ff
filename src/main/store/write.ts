export type SqlValue = string | number | Buffer | null

/** A change that is stated now and stored later, together with others. Each value has one plain `?`. */
export interface Write {
  readonly sql: string
  readonly values: readonly SqlValue[]
  /** A compare-and-swap: if it changes no row, nothing that goes with it is stored. */
  readonly isRequired?: boolean
}

const overtaken = 'A required write changed no row'

export function wasOvertaken(error: unknown): boolean {
  return error instanceof Error && error.message.endsWith(overtaken)
}

/**
 * Makes several writes one statement, which is atomic by itself and so takes one trip to the driver's thread, where
 * a transaction takes one for each part. SQLite has no stored procedures: a trigger on a view stands in for one.
 */
export function procedureFor(name: string, writes: readonly Write[]): { definition: string; call: string } {
  const columns: string[] = []
  const nextValue = (): string => `new.v${columns.push(`NULL AS v${columns.length + 1}`)}`
  const body = writes.flatMap(({ sql, isRequired }) => [
    `${sql.replaceAll('?', nextValue)};`,
    ...(isRequired ? [`SELECT raise(ABORT, '${overtaken}') WHERE changes() = 0;`] : []),
  ])
  return {
    definition: `CREATE TEMP VIEW IF NOT EXISTS ${name} AS SELECT ${columns.join(', ')};
      CREATE TEMP TRIGGER IF NOT EXISTS ${name} INSTEAD OF INSERT ON ${name} BEGIN ${body.join('\n')} END`,
    call: `INSERT INTO ${name} VALUES (${columns.map(() => '?').join(', ')})`,
  }
}
