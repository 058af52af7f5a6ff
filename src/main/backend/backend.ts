import type { Generation } from '@shared/contract/accounts'
import type { Grants } from '../tools/tool'

export type QueryValue = string | number | boolean | readonly (string | number)[] | null | undefined

/** A list is joined by commas. Null and undefined are left out. */
export type Query = Readonly<Record<string, QueryValue>>

export interface Page<Row> {
  readonly rows: Row[]
  /** How many rows there are on all pages. */
  readonly total: number
}

export interface Write {
  /** A few writes, such as unlocking an account, hide behind GET. */
  readonly method: 'POST' | 'PUT' | 'DELETE' | 'PATCH' | 'GET'
  readonly path: string
  readonly query?: Query
  /** Sent as JSON. */
  readonly body?: unknown
  /** The endpoint demands an encrypted body, unless the server has encryption switched off. */
  readonly encrypted?: boolean
}

/** The signed-in person, as of their last sign-in. */
export interface Profile {
  readonly userId: string
  readonly userName: string
  readonly nickName: string
  readonly deptId: string | null
  readonly deptName: string | null
  /** Null where the server has no tenants. */
  readonly tenantId: string | null
  readonly tenantName: string | null
}

/**
 * One signed-in account's view of its server.
 *
 * Paths, fields and permissions go by their 5.x names on every generation, and every id arrives as a string.
 * A failure is a `Problem`: `sign_in_required`, `unreachable`, `outcome_unknown`, `no_permission` (403),
 * `not_found` (no such path), or `refused` with the server's own words.
 */
export interface Backend {
  /** The API's address, with no slash at its end. */
  readonly address: string
  /** Where the back office's own web pages are, if the address tells. */
  readonly webAddress: string | null
  readonly generation: Generation
  /** The IANA zone in which the server writes and reads dates. */
  readonly timeZone: string
  readonly profile: Profile
  readonly grants: Grants

  /** The `data` of the answer, which is null for most unknown ids. */
  read<Data>(path: string, query?: Query): Promise<Data>
  /** Pages count from 1, and one past the end is empty. */
  readPage<Row>(path: string, query: Query, page: { number: number; size: number }): Promise<Page<Row>>
  /** Every row of a paged list. */
  readAll<Row>(path: string, query?: Query): Promise<Row[]>
  /** Sent once, and never cut short. Text that the server's filter would damage is refused first. */
  write<Data = null>(write: Write): Promise<Data>
  /** The same backend, whose reads end when the signal is aborted. */
  until(signal: AbortSignal): Backend
}
