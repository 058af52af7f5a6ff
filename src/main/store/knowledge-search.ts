import type { Passage } from '@shared/document'
import type { Identity } from '@shared/identity'
import { sha256 } from '../hash'
import type { Sql } from './database'
import { indexedWords, queryTerms } from './knowledge-words'
import { emptyLog, rewriteIndex } from './word-index'

const ownerWord = (identity: Identity): string => `x${sha256(identity.id).slice(0, 24)}0`

export async function indexPassages(
  sql: Sql,
  identity: Identity,
  documentName: string,
  passages: readonly Pick<Passage, 'id' | 'heading' | 'text'>[],
): Promise<void> {
  const title = documentName.replace(/\.\w+$/, '')
  await sql.run(
    `INSERT INTO knowledge_words (rowid, owner, title, body)
     SELECT value ->> 0, ?, value ->> 1, value ->> 2 FROM json_each(?) ORDER BY 1`,
    ownerWord(identity),
    JSON.stringify(
      passages.map(({ id, heading, text }) => [id, indexedWords(`${title}, ${heading}`), indexedWords(text)]),
    ),
  )
}

/** The ids of the passages that fit best by BM25, in which a word of the name or a heading counts double. */
export async function rankByWords(
  sql: Sql,
  identity: Identity,
  query: string,
  count: number,
): Promise<number[]> {
  const terms = queryTerms(query)
  if (terms.length === 0) return []
  const rows = await sql.all<{ id: number }>(
    `SELECT rowid AS id FROM knowledge_words WHERE knowledge_words MATCH ?
     ORDER BY bm25(knowledge_words, 0, 2, 1) LIMIT ?`,
    `(${terms.join(' OR ')}) AND owner: ${ownerWord(identity)}`,
    count,
  )
  return rows.map(({ id }) => id)
}

/** For passages that an update has replaced. */
export async function purgeDeletedWords(sql: Sql): Promise<void> {
  await rewriteIndex(sql, 'knowledge_words')
  await emptyLog(sql)
}
