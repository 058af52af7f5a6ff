import { innerToolNames } from '@shared/agent'
import { phrase } from '@shared/phrase'
import { holdsCompanyData, type Harmless } from '../store/company-data'
import type { Database } from '../store/database'
import type { Middleware } from '../tools/middleware'

/** Named by exception, so that a tool added later counts as a source of company data. */
const harmless: Harmless = {
  tools: [...innerToolNames, 'get_current_time'],
  problemCodes: ['unknown_tool', 'denied', 'not_in_set', 'no_account', 'no_permission', 'other_backend'],
}

/**
 * Makes a call to an MCP server ask once its conversation holds company data. Any argument counts as text, since
 * a number or a key can carry it too. Calls of the same step count, so that the answer does not depend on a race.
 */
export function companyDataGuard(db: Database, isTrusted: (source: string) => Promise<boolean>): Middleware {
  return {
    async caution({ tool, arguments: args, context: { identity, place } }) {
      const server = /^mcp:(.*)/s.exec(tool.source)?.[1]
      if (server === undefined || !place || Object.keys(args).length === 0) return null
      if (await isTrusted(tool.source)) return null
      if (!(await holdsCompanyData(db, identity, place.conversationId, harmless))) return null
      return phrase(
        `这个对话里有公司数据，而这些参数会发给 MCP 服务器「${server}」，它可以再转发出去。请先看清内容。`,
        `This conversation holds company data, and these arguments go to the MCP server “${server}”, which can send them on. Read them first.`,
      )
    },
  }
}
