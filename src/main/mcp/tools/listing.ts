import { promptSchema, type McpPrompt } from '@shared/contract/mcp'
import { isProblem, problemData } from '@shared/problem'
import type { Database } from '@main/store/database'
import {
  findServer,
  insertToolName,
  listToolNames,
  putServer,
  type KnownTool,
  type StoredServer,
} from '@main/store/mcp-servers'
import { listOperations } from '@main/store/operations'
import { emptyList, listAll, maxPages } from '../pages'
import { skippedTool } from '../problems'
import type { Session } from '../session'
import { definitionHash, readTools, type Listed } from './definitions'
import { newNames } from './names'

const keptVersions = 10

export interface Offering {
  readonly tools: readonly Listed[]
  readonly prompts: readonly McpPrompt[]
}

/** Stands for the tools that were not read, to carry the reason. */
function furtherTools(): Listed {
  return {
    definition: { name: '#more' },
    skipped: skippedTool(`列表第 ${maxPages} 页之后的工具`, `the tools after page ${maxPages} of its list`),
  }
}

export async function readOffering(session: Session): Promise<Offering> {
  const [tools, prompts] = await Promise.all([
    // Some servers have tools and do not say so.
    listAll(session, 'tools/list', 'tools').catch((error: unknown) => {
      if (session.offers('tools') || !isProblem(error, 'mcp_refused')) throw error
      return emptyList
    }),
    // A fault in its prompts should not cost a server its tools.
    session.offers('prompts')
      ? listAll(session, 'prompts/list', 'prompts').catch(() => emptyList)
      : emptyList,
  ])
  return {
    tools: [...readTools(tools.items), ...(tools.cut ? [furtherTools()] : [])],
    prompts: prompts.items.flatMap((prompt) => promptSchema.safeParse(prompt).data ?? []),
  }
}

/** Names what a server offers and stores it, so that the catalogue can be listed without starting the server. */
export function recordOffering(
  db: Database,
  server: StoredServer,
  offering: Offering,
  reservedNames: ReadonlySet<string>,
): Promise<{ tools: KnownTool[]; changed: boolean }> {
  return db.transaction(async (sql) => {
    const given = await listToolNames(sql)
    const imported = (await listOperations(sql)).map(({ operation }) => operation.name)
    const added = newNames(
      server.name,
      offering.tools.map(({ definition }) => definition.name),
      given,
      new Set([...reservedNames, ...imported]),
    )
    for (const name of added) await insertToolName(sql, name)
    const names = new Map(
      [...given, ...added]
        .filter((entry) => entry.server === server.name)
        .map(({ original, name }) => [original, name]),
    )

    const stored = await findServer(sql, server.name)
    const before = new Map(stored?.listing?.tools.map((tool) => [tool.name, tool]))
    const tools = offering.tools.map(({ definition, skipped }): KnownTool => {
      const name = names.get(definition.name) ?? definition.name
      const hash = definitionHash(server, definition)
      const last = before.get(name)
      const history = last ? [{ hash: last.hash, definition: last.definition }, ...last.earlier] : []
      const earlier = history.filter((version) => version.hash !== hash).slice(0, keptVersions)
      return { name, hash, definition, skipped: skipped && problemData(skipped), earlier }
    })
    const listing = { tools, prompts: offering.prompts }
    const changed =
      stored?.revision === server.revision && JSON.stringify(stored.listing) !== JSON.stringify(listing)
    if (changed) await putServer(sql, { ...stored, listing })
    return { tools, changed }
  })
}
