import type { Sql } from './database'

export type WordIndex = 'knowledge_words' | 'message_words'

/** A character of a script that puts no space between words. */
export const han = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]`

/** Taking one row's words out in place costs about as much as rewriting this many rows of the index. */
const rowsPerErasure = 300

/** A full-text index keeps the words of deleted rows until it is merged. */
export function rewriteIndex(sql: Sql, index: WordIndex): Promise<void> {
  return sql.script(`INSERT INTO ${index} (${index}) VALUES ('optimize')`)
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
  const setInPlace = (value: number): Promise<void> =>
    sql.script(`INSERT INTO ${index} (${index}, rank) VALUES ('secure-delete', ${value})`)
  const size = await sql.get<{ rows: number }>(`SELECT count(*) AS rows FROM ${index}_docsize`)
  const inPlace = rows * rowsPerErasure <= (size?.rows ?? 0)

  await setInPlace(Number(inPlace))
  const result = await remove()
  await (inPlace ? setInPlace(0) : rewriteIndex(sql, index))
  return result
}

/** The log keeps the pages that held deleted text. */
export function emptyLog(sql: Sql): Promise<void> {
  return sql.script('PRAGMA wal_checkpoint(TRUNCATE)')
}
