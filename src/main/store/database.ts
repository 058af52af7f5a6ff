import sqlite3 from 'sqlite3'
import { sha256 } from '../hash'
import { storeProblem } from './store-problem'
import { procedureFor, wasOvertaken, type SqlValue, type Write } from './write'

/** What queries run on: the database, or a transaction within it. */
export interface Sql {
  all<Row>(sql: string, ...values: SqlValue[]): Promise<Row[]>
  get<Row>(sql: string, ...values: SqlValue[]): Promise<Row | undefined>
  /** Resolves to the number of rows changed. */
  run(sql: string, ...values: SqlValue[]): Promise<number>
  /** Stores all of these few, or none. False if a required one changed no row. */
  write(writes: readonly Write[]): Promise<boolean>
  /** Several statements, with no values. */
  script(sql: string): Promise<void>
}

type Done<Value> = (error: Error | null, value: Value) => void

class Connection implements Sql {
  readonly #handle: sqlite3.Database
  readonly #path: string
  readonly #statements = new Map<string, sqlite3.Statement>()
  readonly #procedures = new Map<string, string>()

  constructor(handle: sqlite3.Database, path: string) {
    this.#handle = handle
    this.#path = path
  }

  async all<Row>(sql: string, ...values: SqlValue[]): Promise<Row[]> {
    const statement = this.#statements.get(sql) ?? (await this.#prepare(sql))
    return this.#call((done) => statement.all<Row>(values, done))
  }

  // The driver's own `get` leaves the statement open, and with it a read lock.
  async get<Row>(sql: string, ...values: SqlValue[]): Promise<Row | undefined> {
    return (await this.all<Row>(sql, ...values))[0]
  }

  async run(sql: string, ...values: SqlValue[]): Promise<number> {
    const statement = this.#statements.get(sql) ?? (await this.#prepare(sql))
    return this.#call((done) =>
      statement.run(values, function (this: sqlite3.RunResult, error: Error | null) {
        done(error, this.changes)
      }),
    )
  }

  async write(writes: readonly Write[]): Promise<boolean> {
    const key = writes.map(({ sql, isRequired }) => (isRequired ? `!${sql}` : sql)).join()
    const call = this.#procedures.get(key) ?? (await this.#define(key, writes))
    try {
      await this.run(call, ...writes.flatMap(({ values }) => values))
      return true
    } catch (error) {
      if (wasOvertaken(error)) return false
      throw error
    }
  }

  async rollBack(): Promise<void> {
    // Those that were defined in the transaction go with it.
    this.#procedures.clear()
    // After some errors, a full disk among them, SQLite has already rolled back.
    await this.run('ROLLBACK').catch(() => undefined)
  }

  script(sql: string): Promise<void> {
    return this.#call((done) => this.#handle.exec(sql, (error) => done(error)))
  }

  async close(): Promise<void> {
    const statements = [...this.#statements.values()]
    await Promise.all(statements.map((statement) => new Promise((resolve) => statement.finalize(resolve))))
    await this.#call<void>((done) => this.#handle.close((error) => done(error)))
  }

  async #define(key: string, writes: readonly Write[]): Promise<string> {
    const { definition, call } = procedureFor(`writes_${sha256(key)}`, writes)
    await this.script(definition)
    this.#procedures.set(key, call)
    return call
  }

  async #prepare(sql: string): Promise<sqlite3.Statement> {
    const statement = await this.#call<sqlite3.Statement>((done) => {
      const prepared = this.#handle.prepare(sql, (error: Error | null) => done(error, prepared))
    })
    const earlier = this.#statements.get(sql)
    if (earlier) statement.finalize()
    else this.#statements.set(sql, statement)
    return earlier ?? statement
  }

  #call<Value>(start: (done: Done<Value>) => void): Promise<Value> {
    return new Promise((resolve, reject) => {
      start((error, value) => (error ? reject(storeProblem(error, this.#path)) : resolve(value)))
    })
  }
}

/** One connection, on which work runs in turn so that no query lands inside another's transaction. */
export class Database implements Sql {
  readonly #connection: Connection
  #queue: Promise<unknown> = Promise.resolve()

  private constructor(connection: Connection) {
    this.#connection = connection
  }

  static connect(path: string, busyTimeoutMs: number): Promise<Database> {
    return new Promise((resolve, reject) => {
      const handle = new sqlite3.Database(path, (error) => {
        if (error) return reject(storeProblem(error, path))
        handle.configure('busyTimeout', busyTimeoutMs)
        resolve(new Database(new Connection(handle, path)))
      })
    })
  }

  all<Row>(sql: string, ...values: SqlValue[]): Promise<Row[]> {
    return this.#enqueue(() => this.#connection.all<Row>(sql, ...values))
  }

  get<Row>(sql: string, ...values: SqlValue[]): Promise<Row | undefined> {
    return this.#enqueue(() => this.#connection.get<Row>(sql, ...values))
  }

  run(sql: string, ...values: SqlValue[]): Promise<number> {
    return this.#enqueue(() => this.#connection.run(sql, ...values))
  }

  write(writes: readonly Write[]): Promise<boolean> {
    return this.#enqueue(() => this.#connection.write(writes))
  }

  script(sql: string): Promise<void> {
    return this.#enqueue(() => this.#connection.script(sql))
  }

  /** `work` must use only the `Sql` that it is given: the database itself waits until it has ended. */
  transaction<Value>(work: (sql: Sql) => Promise<Value>): Promise<Value> {
    return this.#enqueue(async () => {
      await this.#connection.run('BEGIN IMMEDIATE')
      try {
        const value = await work(this.#connection)
        await this.#connection.run('COMMIT')
        return value
      } catch (error) {
        await this.#connection.rollBack()
        throw error
      }
    })
  }

  close(): Promise<void> {
    return this.#enqueue(() => this.#connection.close())
  }

  #enqueue<Value>(work: () => Promise<Value>): Promise<Value> {
    const result = this.#queue.then(work)
    this.#queue = result.catch(() => undefined)
    return result
  }
}
