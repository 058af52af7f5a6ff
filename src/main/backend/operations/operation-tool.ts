import type { Arguments } from '@shared/call'
import type { Identity } from '@shared/identity'
import type { Operation } from '@shared/operation'
import { verbatim } from '@shared/phrase'
import type { ToolResult } from '@shared/result'
import type { StoredOperation } from '../../store/operations'
import { defineRead, defineWrite } from '../../tools/define-tool'
import type { Tool, ToolContext } from '../../tools/tool'
import type { Backend } from '../backend'
import { readBackWrite, type Detail } from './live-record'
import { argumentShape, requestFor } from './operation-request'
import { resultOf } from './operation-result'
import { planWrite } from './operation-write'

/** A read mark counts only once a person here has reviewed it. */
export function isRead({ operation, reviewed }: StoredOperation): boolean {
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

interface Circumstances {
  readonly detail: Detail | undefined
  readonly definitionHash: string
  backendOf(identity: Identity): Promise<Backend>
}

export function operationTool(
  stored: StoredOperation,
  { detail, definitionHash, backendOf }: Circumstances,
): Tool {
  const { operation, backend } = stored
  const open = async ({ identity, signal }: ToolContext): Promise<Backend> =>
    (await backendOf(identity)).until(signal)
  const outline = {
    name: operation.name,
    title: verbatim(operation.title),
    description: operation.description,
    access: { permissions: operation.permissions, backend },
  }

  function define(): Tool {
    const declaration = { ...outline, arguments: argumentShape(operation) }
    return isRead(stored)
      ? defineRead({
          ...declaration,
          run: async (args, context) => read(await open(context), operation, args),
        })
      : defineWrite({
          ...declaration,
          prepare: async (args, context) => planWrite(await open(context), operation, args, detail),
          readBack:
            detail && (async (args, context) => readBackWrite(await open(context), operation, args, detail)),
        })
  }

  // Made on first use: a company may import hundreds, of which a conversation has few switched on.
  let defined: Tool | undefined
  return {
    ...outline,
    source: 'imported',
    effect: isRead(stored) ? 'read' : 'write',
    definitionHash,
    get schema() {
      return (defined ??= define()).schema
    },
    bind: (args) => (defined ??= define()).bind(args),
  }
}
