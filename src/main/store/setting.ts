import type { z } from 'zod'
import type { Identity } from '@shared/identity'
import type { Database, Sql } from './database'

/** A small stored value. It belongs to the data folder, or to the identity that `of` names. */
export class Setting<Value> {
  readonly #db: Database
  readonly #key: string
  readonly #schema: z.ZodType<Value>
  readonly #initial: Value
  readonly #identityId: string

  constructor(db: Database, key: string, schema: z.ZodType<Value>, initial: Value, identityId = '') {
    this.#db = db
    this.#key = key
    this.#schema = schema
    this.#initial = initial
    this.#identityId = identityId
  }

  of(identity: Identity): Setting<Value> {
    return new Setting(this.#db, this.#key, this.#schema, this.#initial, identity.id)
  }

  get(): Promise<Value> {
    return this.#read(this.#db)
  }

  update(change: (value: Value) => Value): Promise<Value> {
    return this.#db.transaction(async (sql) => {
      const value = change(await this.#read(sql))
      await sql.run(
        'INSERT OR REPLACE INTO settings (identity_id, key, value) VALUES (?, ?, ?)',
        this.#identityId,
        this.#key,
        JSON.stringify(value),
      )
      return value
    })
  }

  async #read(sql: Sql): Promise<Value> {
    const row = await sql.get<{ value: string }>(
      'SELECT value FROM settings WHERE identity_id = ? AND key = ?',
      this.#identityId,
      this.#key,
    )
    return row ? this.#schema.parse(JSON.parse(row.value)) : this.#initial
  }
}
