import type { Operation, PackedOperation } from '@shared/operation'
import { matchesAny } from '@shared/patterns'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Sql } from '../../store/database'
import { advanceLibraryRevision } from '../../store/definitions'
import { listToolNames } from '../../store/mcp-servers'
import { deleteOperation, listOperations, saveOperation } from '../../store/operations'
import { reachesStockPath, stockObstacle } from './stock-paths'

/** How operations travel in packs. */
export interface OperationShelf {
  /** The imported operations that fit these names of tools, or patterns of them. */
  packed(patterns: readonly string[]): Promise<PackedOperation[]>
  /** Adds what a pack brings, unreviewed. One that the person has reviewed stays as it is. */
  add(sql: Sql, operations: readonly PackedOperation[]): Promise<void>
}

function nameTaken(name: string): Problem {
  return new Problem(
    'name_taken',
    phrase(
      `已有名为 ${name} 的工具。请换一个名称，或先在「自有模块」中删除它。`,
      `There is already a tool named ${name}. Choose another name, or first remove that one under Own modules.`,
    ),
  )
}

/** The names of built-in tools, and those that MCP servers' tools were ever given. */
export async function namesOfOtherTools(sql: Sql, reservedNames: ReadonlySet<string>): Promise<Set<string>> {
  return new Set([...reservedNames, ...(await listToolNames(sql)).map(({ name }) => name)])
}

function requireImportable({ name, method, path }: Operation, otherTools: ReadonlySet<string>): void {
  if (otherTools.has(name)) {
    throw new Problem(
      'name_taken',
      phrase(
        `已有名为 ${name} 的内置工具或 MCP 工具，请换一个名称。`,
        `There is already a tool named ${name}, built in or on an MCP server. Choose another name.`,
      ),
    )
  }
  if (!reachesStockPath({ method, path })) return
  throw new Problem(
    'stock_path',
    phrase(`不能导入 ${path}。${stockObstacle.zh}`, `${path} cannot be imported. ${stockObstacle.en}`),
  )
}

/** Run it in a transaction. */
export async function saveReviewed(
  sql: Sql,
  reservedNames: ReadonlySet<string>,
  { backend, operations, replaces }: { backend: string; operations: readonly Operation[]; replaces?: string },
): Promise<void> {
  if (replaces) await deleteOperation(sql, replaces)
  const otherTools = await namesOfOtherTools(sql, reservedNames)
  const taken = new Set((await listOperations(sql)).map(({ operation }) => operation.name))
  for (const operation of operations) {
    requireImportable(operation, otherTools)
    if (taken.has(operation.name)) throw nameTaken(operation.name)
    taken.add(operation.name)
    await saveOperation(sql, { backend, operation, reviewed: true })
  }
  await advanceLibraryRevision(sql)
}

/** Run it in a transaction. */
export async function removeOperation(sql: Sql, name: string): Promise<void> {
  await deleteOperation(sql, name)
  await advanceLibraryRevision(sql)
}

export function createShelf(db: Sql, reservedNames: ReadonlySet<string>): OperationShelf {
  return {
    async packed(patterns) {
      const stored = await listOperations(db)
      return stored.flatMap(({ backend, operation }) =>
        matchesAny(patterns, operation.name) ? { backend, operation } : [],
      )
    },
    async add(sql, arrivals) {
      const otherTools = await namesOfOtherTools(sql, reservedNames)
      const stored = new Map((await listOperations(sql)).map((entry) => [entry.operation.name, entry]))
      let changed = false
      for (const { backend, operation } of arrivals) {
        requireImportable(operation, otherTools)
        const present = stored.get(operation.name)
        const { method, path } = present?.operation ?? operation
        if (method !== operation.method || path !== operation.path) throw nameTaken(operation.name)
        const arrival = { backend, operation, reviewed: false }
        // The policy's packs arrive again at each start.
        if (present?.reviewed || JSON.stringify(present) === JSON.stringify(arrival)) continue
        await saveOperation(sql, arrival)
        changed = true
      }
      if (changed) await advanceLibraryRevision(sql)
    },
  }
}
