import type { SqlValue } from './write'

type Kind = 'plain' | 'json' | 'boolean'
export type Row = Record<string, SqlValue>

function snakeCase(field: string): string {
  return field.replaceAll(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)
}

/** How a record's fields lie in a table's columns, said once for reading and for writing. */
export class Columns<Entity extends object> {
  readonly #fields: readonly { field: keyof Entity; column: string; kind: Kind }[]
  /** The column names, for a `SELECT` or an `INSERT`. */
  readonly names: string
  /** As many question marks. */
  readonly slots: string

  constructor(kinds: { readonly [Field in keyof Entity]-?: Kind }) {
    this.#fields = Object.entries<Kind>(kinds).map(([field, kind]) => ({
      field: field as keyof Entity,
      column: snakeCase(field),
      kind,
    }))
    this.names = this.#fields.map(({ column }) => column).join(', ')
    this.slots = this.#fields.map(() => '?').join(', ')
  }

  values(entity: Entity): SqlValue[] {
    return this.#fields.map(({ field, kind }) => {
      const value = entity[field] ?? null
      if (value === null || kind === 'plain') return value as SqlValue
      return kind === 'json' ? JSON.stringify(value) : Number(value)
    })
  }

  readonly read = (row: Row): Entity => {
    const entity: Partial<Record<keyof Entity, unknown>> = {}
    for (const { field, column, kind } of this.#fields) {
      const value = row[column] ?? null
      if (value === null || kind === 'plain') entity[field] = value
      else entity[field] = kind === 'json' ? JSON.parse(value as string) : value === 1
    }
    return entity as Entity
  }
}
