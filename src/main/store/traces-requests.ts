import { Columns } from './columns'
import type { Sql } from './database'
import { insertTraceRows, traceRowKinds, type TraceRow } from './traces'

/** Keep so many characters of the start, put in this text, and keep so many of the end. */
export type Edit = readonly [head: number, text: string, tail: number]

export interface RequestPlace extends TraceRow {
  readonly series: string
  readonly thread: string
}

export interface StoredRequest extends RequestPlace {
  readonly baseId: string | null
  readonly edits: readonly Edit[]
}

export type RequestKey = Pick<TraceRow, 'id' | 'identityId'>

const columns = new Columns<StoredRequest>({
  ...traceRowKinds,
  series: 'plain',
  thread: 'plain',
  baseId: 'plain',
  // The batch is JSON already, so SQLite stores the array's text, and a long request is escaped only once.
  edits: 'plain',
})

export function insertRequests(sql: Sql, rows: readonly StoredRequest[]): Promise<void> {
  return insertTraceRows(sql, 'trace_requests', columns, rows)
}

/** The latest request of the thread, or else any of its series. */
export async function findBaseId(
  sql: Sql,
  { identityId, series, thread }: RequestPlace,
): Promise<string | null> {
  const row = await sql.get<{ id: string | null }>(
    `SELECT coalesce(
       (SELECT id FROM trace_requests WHERE identity_id = ?1 AND series = ?2 AND thread = ?3 ORDER BY rowid DESC),
       (SELECT id FROM trace_requests WHERE identity_id = ?1 AND series = ?2)) AS id`,
    identityId,
    series,
    thread,
  )
  return row?.id ?? null
}

/** The edits of the request and of each that it builds on, oldest first. */
export async function listEdits(sql: Sql, { id, identityId }: RequestKey): Promise<Edit[][]> {
  const rows = await sql.all<{ edits: string }>(
    `WITH RECURSIVE chain (base_id, edits, depth) AS (
       SELECT base_id, edits, 0 FROM trace_requests WHERE identity_id = ? AND id = ?
       UNION ALL
       SELECT base.base_id, base.edits, depth + 1 FROM chain JOIN trace_requests AS base ON base.id = chain.base_id)
     SELECT edits FROM chain ORDER BY depth DESC`,
    identityId,
    id,
  )
  return rows.map(({ edits }) => JSON.parse(edits) as Edit[])
}

/** Requests from `time` on that build on one from before it. */
export function listBuiltOnOlder(sql: Sql, time: number): Promise<RequestKey[]> {
  return sql.all(
    `SELECT id, identity_id AS identityId FROM trace_requests WHERE started_at >= ?1
       AND base_id IN (SELECT id FROM trace_requests WHERE started_at < ?1)`,
    time,
  )
}

export async function hasRequestBefore(sql: Sql, time: number): Promise<boolean> {
  return !!(await sql.get('SELECT 1 FROM trace_requests WHERE started_at < ? LIMIT 1', time))
}

export async function storeWhole(sql: Sql, { id }: RequestKey, edits: readonly Edit[]): Promise<void> {
  await sql.run('UPDATE trace_requests SET base_id = NULL, edits = ? WHERE id = ?', JSON.stringify(edits), id)
}
