import type { Database, Sql } from './database'

export type WordIndex = 'knowledge_words' | 'message_words'

/** A character of a script that puts no space between words. */
export const han = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]`

/** Taking one row's words out in place costs about as much as rewriting this many rows of the index. */
const rowsPerErasure = 300
/** About a megabyte. */
const pagesPerStep = 300

/** A full-text index keeps the words of deleted rows until it is merged. */
export function rewriteIndex(sql: Sql, index: string): Promise<void> {
  return sql.script(`INSERT INTO ${index} (${index}) VALUES ('optimize')`)
}

/** The same in short transactions, between which other work goes on. */
export async function rewriteIndexInSteps(db: Database, index: WordIndex): Promise<void> {
  const changes = async (sql: Sql): Promise<number> =>
    (await sql.get<{ count: number }>('SELECT total_changes() AS count'))?.count ?? 0
  const merge = (pages: number): Promise<boolean> =>
    db.transaction(async (sql) => {
      const before = await changes(sql)
      await sql.script(`INSERT INTO ${index} (${index}, rank) VALUES ('merge', ${pages})`)
      return (await changes(sql)) - before > 1
    })
  // A negative number starts a merge of the whole index, and a positive one carries it on.
  let hasWorked = await merge(-pagesPerStep)
  while (hasWorked) hasWorked = await merge(pagesPerStep)
}

/** Whether the words of this many rows are taken out sooner in place than by a rewrite. */
export async function areFew(sql: Sql, index: WordIndex, rows: number): Promise<boolean> {
  const size = await sql.get<{ rows: number }>(`SELECT count(*) AS rows FROM ${index}_docsize`)
  return rows * rowsPerErasure <= (size?.rows ?? 0)
}

/** The rows that `remove` deletes take their words with them. `sql` must be a transaction. */
export async function inPlace<Result>(
  sql: Sql,
  index: WordIndex,
  remove: () => Promise<Result>,
): Promise<Result> {
  const setInPlace = (value: number): Promise<void> =>
    sql.script(`INSERT INTO ${index} (${index}, rank) VALUES ('secure-delete', ${value})`)
  await setInPlace(1)
  const result = await remove()
  await setInPlace(0)
  return result
}

/**
 * Runs `remove`, which deletes this many rows of the index, so that none of their words stay behind. It takes the
 * quicker way: word by word for a few, and by rewriting the index for many. `sql` must be a transaction.
 */
export async function withoutTrace<Result>(
  sql: Sql,
  index: WordIndex,
  rows: number,
  remove: () => Promise<Result>,
): Promise<Result> {
  if (rows === 0) return remove()
  if (await areFew(sql, index, rows)) return inPlace(sql, index, remove)
  const result = await remove()
  await rewriteIndex(sql, index)
  return result
}

/** The log keeps the pages that held deleted text. False if a reader kept it from being emptied. */
export async function emptyLog(sql: Sql): Promise<boolean> {
  return (await sql.get<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)'))?.busy === 0
}
