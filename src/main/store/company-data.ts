import type { Identity } from '@shared/identity'
import type { Sql } from './database'

/** What shows that a call brought no company data. A call to an MCP server brings none either. */
export interface Harmless {
  readonly tools: readonly string[]
  readonly problemCodes: readonly string[]
}

/** Looks at every turn and every expert's thread, and at calls that have yet to run. */
export async function holdsCompanyData(
  sql: Sql,
  identity: Identity,
  conversationId: string,
  harmless: Harmless,
): Promise<boolean> {
  const turn = await sql.get(
    `SELECT 1 FROM turns WHERE conversation_id = ? AND identity_id = ? AND (
       EXISTS (SELECT 1 FROM messages WHERE turn_id = turns.id AND attachments != '[]') OR
       EXISTS (SELECT 1 FROM calls WHERE turn_id = turns.id AND status != 'skipped'
         AND tool NOT IN (SELECT name FROM mcp_tool_names)
         AND tool NOT IN (SELECT value FROM json_each(?))
         AND ifnull(problem ->> 'code', '') NOT IN (SELECT value FROM json_each(?)))
     ) LIMIT 1`,
    conversationId,
    identity.id,
    JSON.stringify(harmless.tools),
    JSON.stringify(harmless.problemCodes),
  )
  return turn !== undefined
}
