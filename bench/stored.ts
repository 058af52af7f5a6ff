import { randomUUID } from 'node:crypto'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Identity } from '@shared/identity'
import type { Database, Sql } from '@main/store/database'
import { messageInsert } from '@main/store/messages'
import { insertTurn, type StoredTurn } from '@main/store/turns'
import type { Write } from '@main/store/write'
import { newMessage } from '@main/turn/step'

const scratch = mkdtempSync(join(tmpdir(), 'deskhand-bench-'))
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }))

/** Removed when the process exits. */
export function scratchFolder(): string {
  return mkdtempSync(join(scratch, 'folder-'))
}

export function finishedTurn(conversationId: string, follows: number, createdAt = Date.now()): StoredTurn {
  const ended = { kind: 'ask', resources: null, status: 'done', problem: null, workedMs: 0 } as const
  return {
    ...ended,
    id: randomUUID(),
    conversationId,
    number: follows + 1,
    follows,
    owner: 'bench',
    createdAt,
  }
}

/** For filling a database: the search index would be flushed after each joint write. */
export async function oneByOne(sql: Sql, writes: readonly Write[]): Promise<void> {
  for (const write of writes) await sql.run(write.sql, ...write.values)
}

/** Fills an empty conversation, two messages to a turn, without running any turn. */
export function storeHistory(
  db: Database,
  identity: Identity,
  conversationId: string,
  messages: readonly { role: 'user' | 'assistant'; content: string }[],
): Promise<void> {
  return db.transaction(async (sql) => {
    for (let follows = 0; follows * 2 < messages.length; follows += 1) {
      const turn = finishedTurn(conversationId, follows)
      await insertTurn(sql, identity, turn)
      for (const { role, content } of messages.slice(follows * 2, follows * 2 + 2))
        await oneByOne(sql, messageInsert(identity, newMessage(turn, { role, text: content })))
    }
  })
}
