import type { Passage } from '@shared/document'
import type { Identity } from '@shared/identity'
import { sha256 } from '../hash'
import type { Sql } from './database'
import { indexedWords, queryTerms } from './knowledge-words'

const ownerWord = ({ id }: Pick<Identity, 'id'>): string => `x${sha256(id).slice(0, 24)}0`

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
  // BM25 counts every row of each term. Asking for the identity's own word would have it count all its passages.
  const others = await sql.all<Pick<Identity, 'id'>>(
    'SELECT DISTINCT identity_id AS id FROM knowledge_documents WHERE identity_id < ?1 OR identity_id > ?1',
    identity.id,
  )
  const rows = await sql.all<{ id: number }>(
    `SELECT rowid AS id FROM knowledge_words WHERE knowledge_words MATCH ?
     ORDER BY bm25(knowledge_words, 0, 2, 1) LIMIT ?`,
    [`(${terms.join(' OR ')})`, ...others.map((other) => `owner: ${ownerWord(other)}`)].join(' NOT '),
    count,
  )
  return rows.map(({ id }) => id)
}
