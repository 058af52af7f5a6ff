import type { Message } from '@shared/conversation'
import type { Identity } from '@shared/identity'
import { Columns, type Row } from './columns'
import type { Sql } from './database'
import { wordsOfLastMessage } from './message-search'
import type { Write } from './write'

export interface StoredMessage extends Message {
  readonly replay: unknown
}

const columns = new Columns<StoredMessage>({
  id: 'plain',
  conversationId: 'plain',
  turnId: 'plain',
  parentCallId: 'plain',
  role: 'plain',
  text: 'plain',
  reasoning: 'plain',
  attachments: 'json',
  model: 'plain',
  usage: 'json',
  contextWindow: 'plain',
  replay: 'json',
  partial: 'boolean',
  createdAt: 'plain',
})

const insertion = `INSERT INTO messages (identity_id, ${columns.names}) VALUES (?, ${columns.slots})`

export function messageInsert(identity: Identity, message: StoredMessage): Write[] {
  const row = { sql: insertion, values: [identity.id, ...columns.values(message)] }
  return message.text && !message.parentCallId ? [row, wordsOfLastMessage(message.text)] : [row]
}

export async function listMessages(
  sql: Sql,
  identity: Identity,
  turnIds: readonly string[],
): Promise<StoredMessage[]> {
  const rows = await sql.all<Row>(
    `SELECT ${columns.names} FROM messages
     WHERE identity_id = ? AND turn_id IN (SELECT value FROM json_each(?)) ORDER BY sequence`,
    identity.id,
    JSON.stringify(turnIds),
  )
  return rows.map(columns.read)
}
