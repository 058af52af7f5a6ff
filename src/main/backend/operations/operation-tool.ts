import type { Arguments } from '@shared/call'
import type { Identity } from '@shared/identity'
import type { Operation } from '@shared/operation'
import { verbatim } from '@shared/phrase'
import type { ToolResult } from '@shared/result'
import { sha256 } from '../../hash'
import type { StoredOperation } from '../../store/operations'
import { defineRead, defineWrite } from '../../tools/define-tool'
import type { Tool, ToolContext } from '../../tools/tool'
import type { Backend } from '../backend'
import { detailOf, readBackWrite } from './live-record'
import { argumentShape, requestFor } from './operation-request'
import { resultOf } from './operation-result'
import { planWrite } from './operation-write'

/** A read mark counts only once a person here has reviewed it. */
function isRead({ operation, reviewed }: StoredOperation): boolean {
  return reviewed && operation.effect === 'read'
}

async function read(backend: Backend, operation: Operation, args: Arguments): Promise<ToolResult> {
  const { path, query } = requestFor(operation, args, backend.timeZone)
  const page = { number: Number(args.pageNum), size: Number(args.pageSize) }
  return resultOf(
    operation,
    await (operation.paged ? backend.readPage(path, query, page) : backend.read(path, query)),
  )
}

export function operationTool(
  stored: StoredOperation,
  all: readonly StoredOperation[],
  backendOf: (identity: Identity) => Promise<Backend>,
): Tool {
  const { operation, backend } = stored
  const open = async ({ identity, signal }: ToolContext): Promise<Backend> =>
    (await backendOf(identity)).until(signal)
  const reads = all.filter((other) => other.backend === backend && isRead(other))
  const detail = detailOf(
    operation,
    reads.map((other) => other.operation),
  )

  const declaration = {
    name: operation.name,
    title: verbatim(operation.title),
    description: operation.description,
    access: { permissions: operation.permissions, backend },
    arguments: argumentShape(operation),
  }
  const tool = isRead(stored)
    ? defineRead({ ...declaration, run: async (args, context) => read(await open(context), operation, args) })
    : defineWrite({
        ...declaration,
        prepare: async (args, context) => planWrite(await open(context), operation, args, detail),
        readBack:
          detail && (async (args, context) => readBackWrite(await open(context), operation, args, detail)),
      })
  // A write's card depends on the read that shows its record.
  const definition = [stored, detail?.operation]
  return Object.assign(tool, { source: 'imported', definitionHash: sha256(JSON.stringify(definition)) })
}
