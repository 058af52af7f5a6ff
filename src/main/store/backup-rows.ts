import { phrase } from '@shared/phrase'
import { isProblem, Problem, type ProblemData } from '@shared/problem'
import { foreignFile } from './backup-check'
import type { Database, Sql } from './database'
import { withLargeCache } from './large-cache'

/** A restore must not rewrite the audit log, bring back a revoked token or give spent tokens back to the quota. */
const liveTables = ['migrations', 'audit', 'mcp_tokens', 'usage']
const lockWaitMs = 2000

const inUse = phrase(
  '另一个 Deskhand 进程正在使用这份数据，没有恢复。请先退出其他窗口和命令（包括 deskhand mcp serve），再重试。',
  'Another Deskhand process is using this data, so nothing was restored. Quit other windows and commands, deskhand mcp serve too, and try again.',
)

/** Keeps every other process out until the connection closes. One that stayed would go on from stale caches. */
export async function lockOthersOut(db: Database): Promise<void> {
  await db
    .script(`PRAGMA busy_timeout = ${lockWaitMs}; PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT`)
    .catch((error: unknown) => {
      throw isProblem(error, 'store_busy') ? new Problem('store_in_use', inUse) : error
    })
}

/** One transaction, in which the file is the schema `backup`. Foreign keys stay off on this connection. */
export async function withBackup<Value>(
  db: Database,
  path: string,
  work: (sql: Sql) => Promise<Value>,
): Promise<Value> {
  await db.script('PRAGMA foreign_keys = OFF')
  await db.run('ATTACH ? AS backup', path)
  try {
    return await withLargeCache(db, () => db.transaction(work))
  } finally {
    await db.script('DETACH backup')
  }
}

/** Only into an empty log, as on a new computer or after damage. */
export async function adoptAuditLog(sql: Sql): Promise<void> {
  if (!(await sql.get('SELECT 1 FROM main.audit LIMIT 1')))
    await sql.script('INSERT INTO main.audit SELECT * FROM backup.audit')
}

/** Takes rows and nothing of the file's schema. A full-text index comes over in the tables that store it. */
export async function replaceRows(sql: Sql): Promise<void> {
  const triggers = await sql.all<{ name: string; sql: string }>(
    `SELECT name, sql FROM main.sqlite_schema WHERE type = 'trigger'`,
  )
  const tables = await sql.all<{ name: string; columns: string }>(
    `SELECT list.name, group_concat('[' || info.name || ']') AS columns
     FROM pragma_table_list AS list, pragma_table_info(list.name, 'main') AS info
     WHERE list.schema = 'main' AND list.type IN ('table', 'shadow') AND list.name NOT LIKE 'sqlite%' GROUP BY list.name`,
  )
  for (const { name } of triggers) await sql.script(`DROP TRIGGER main.[${name}]`)
  try {
    for (const { name, columns } of tables.filter((table) => !liveTables.includes(table.name))) {
      await sql.script(
        `DELETE FROM main.[${name}];
         INSERT INTO main.[${name}] (${columns}) SELECT ${columns} FROM backup.[${name}] NOT INDEXED`,
      )
    }
    await sql.script(
      `INSERT INTO main.usage SELECT * FROM backup.usage WHERE turn_id NOT IN (SELECT turn_id FROM main.usage);
       UPDATE main.sqlite_sequence AS live SET seq = saved.seq FROM backup.sqlite_sequence AS saved
       WHERE live.name = saved.name AND live.seq < saved.seq AND live.name <> 'audit'`,
    )
    await adoptAuditLog(sql)
  } catch (error) {
    throw error instanceof Problem ? error : foreignFile()
  }
  for (const trigger of triggers) await sql.script(trigger.sql)
}

/** Ends the open work of every identity, and gives the ids of the calls that now have outcome unknown. */
export async function endOpenWork(sql: Sql, ofCall: ProblemData, ofTurn: ProblemData): Promise<string[]> {
  await sql.run(
    `UPDATE main.turns SET status = 'failed', problem = ? WHERE status IN ('running', 'awaiting_approval', 'awaiting_sign_in')`,
    JSON.stringify(ofTurn),
  )
  await sql.run(
    `UPDATE main.calls SET status = 'cancelled', revision = revision + 1 WHERE status = 'delegated'`,
  )
  const calls = await sql.all<{ id: string }>(
    `UPDATE main.calls SET status = 'unknown', problem = ?, revision = revision + 1
     WHERE status IN ('proposed', 'pending', 'awaiting_sign_in', 'running') RETURNING id`,
    JSON.stringify(ofCall),
  )
  return calls.map(({ id }) => id)
}
