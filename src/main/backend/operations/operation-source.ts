import type { Identity } from '@shared/identity'
import { sha256 } from '../../hash'
import type { Sql } from '../../store/database'
import { libraryRevision } from '../../store/definitions'
import { listOperations } from '../../store/operations'
import type { ToolSource } from '../../tools/catalogue'
import type { Tool } from '../../tools/tool'
import type { Backend } from '../backend'
import { detailFinder } from './live-record'
import { isRead, operationTool } from './operation-tool'

/** The imported operations in the catalogue. It costs one small query while none has changed. */
export function operationSource(db: Sql, backendOf: (identity: Identity) => Promise<Backend>): ToolSource {
  let built: { revision: number; tools: readonly Tool[] } | undefined

  async function build(): Promise<Tool[]> {
    const stored = await listOperations(db)
    const detailOf = detailFinder(stored.filter(isRead))
    // The same tools as the same objects, which keeps their schemas and what assemblies know of them.
    const earlier = new Map(built?.tools.map((tool) => [tool.definitionHash, tool]))
    return stored.map((entry) => {
      const detail = detailOf(entry)
      // A write's card depends on the read that shows its record.
      const definitionHash = sha256(JSON.stringify([entry, detail?.operation]))
      return earlier.get(definitionHash) ?? operationTool(entry, { detail, definitionHash, backendOf })
    })
  }

  return {
    async list() {
      const revision = await libraryRevision(db)
      if (built?.revision !== revision) built = { revision, tools: await build() }
      return built.tools
    },
  }
}
