import type { Hit } from '@shared/contract/conversations'
import type { Identity } from '@shared/identity'
import type { Sql } from './database'
import { han } from './word-index'
import type { Write } from './write'

const maxTitleHits = 10
const maxMessageHits = 50
const excerptLead = 30
const excerptLength = 120

const withNext = new RegExp(`${han}(?=(${han}?))`, 'gu')
const endsInRun = new RegExp(`${han}{2}$`, 'v')

/** Each Chinese character makes a word with the next, so that a phrase query finds any run with no dictionary. */
function paired(text: string): string {
  return text.normalize('NFKC').replaceAll(withNext, ' $&$1 ')
}

/** Quoted, so that nothing which the person types is read as query syntax. */
function phraseOf(term: string): string {
  const words = paired(term).trim().replaceAll('"', '""')
  // The text may go on where the term ends: so a run ends with its last pair, and a word is a prefix.
  if (endsInRun.test(term.normalize('NFKC'))) return `"${words.slice(0, words.lastIndexOf(' '))}"`
  return /[\p{L}\p{N}]$/v.test(term) ? `"${words}"*` : `"${words}"`
}

function excerptOf(text: string, terms: readonly string[]): string {
  const start = Math.max(0, text.toLowerCase().indexOf(terms[0] ?? '') - excerptLead)
  const excerpt = text
    .slice(start, start + excerptLength)
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/\p{Surrogate}/gu, '')
  return (start > 0 ? '…' : '') + excerpt
}

/** Must directly follow the message's own insert. */
export function wordsOfLastMessage(text: string): Write {
  return {
    sql: 'INSERT INTO message_words (rowid, words) VALUES (last_insert_rowid(), ?)',
    values: [paired(text)],
  }
}

export async function searchConversations(sql: Sql, identity: Identity, query: string): Promise<Hit[]> {
  const terms = query.toLowerCase().split(/[\s\0]+/)
  const titles = await sql.all<Omit<Hit, 'message'>>(
    `SELECT id AS conversationId, title, updated_at AS time FROM conversations
     WHERE identity_id = ? AND deleted_at IS NULL
       AND NOT EXISTS (SELECT 1 FROM json_each(?) WHERE NOT instr(lower(title), value))
     ORDER BY updated_at DESC LIMIT ?`,
    identity.id,
    JSON.stringify(terms),
    maxTitleHits,
  )
  const messages = await sql.all<Omit<Hit, 'message'> & { id: string; turnNumber: number; text: string }>(
    `SELECT conversations.id AS conversationId, title, messages.created_at AS time,
       messages.id, number AS turnNumber, text
     FROM message_words
       CROSS JOIN messages ON sequence = message_words.rowid
       CROSS JOIN turns ON turns.id = turn_id
       CROSS JOIN conversations ON conversations.id = turns.conversation_id
     WHERE message_words MATCH ? AND messages.identity_id = ? AND active AND deleted_at IS NULL
     ORDER BY message_words.rowid DESC LIMIT ?`,
    terms.map(phraseOf).join(' '),
    identity.id,
    maxMessageHits,
  )
  return [
    ...titles.map((hit) => ({ ...hit, message: null })),
    ...messages.map(({ id, turnNumber, text, ...hit }) => ({
      ...hit,
      message: { id, turnNumber, excerpt: excerptOf(text, terms) },
    })),
  ]
}
