import type { Arguments } from '@shared/call'
import type { Operation, PackedOperation } from '@shared/operation'
import { isObject } from '../../json'
import type { ReadBack } from '../../tools/tool'
import type { Backend } from '../backend'
import { isSame } from '../tools/kit/changes'
import { absent, isMaskOf } from '../tools/kit/read-back'
import { requestFor } from './operation-request'
import { resultOf, withoutSecretFields } from './operation-result'

/** The read that shows the records which an update or a deletion is about. */
export interface Detail {
  readonly operation: Operation
  idsIn(args: Arguments): string[]
  find(backend: Backend, id: string): Promise<Arguments | undefined>
}

const baseOf = (path: string): string => path.replace(/\/\{\w+\}$/, '')

/** Generated modules have it at `GET BASE/{id}`, which is asked only if the person has marked it as a read. */
export function detailFinder(
  reads: readonly PackedOperation[],
): (write: PackedOperation) => Detail | undefined {
  const byBase = new Map<string, Operation>()
  for (const { backend, operation } of reads) {
    const base = baseOf(operation.path)
    const showsOne = operation.path === `${base}/{${operation.arguments[0]?.name}}`
    if (showsOne && !byBase.has(backend + base)) byBase.set(backend + base, operation)
  }
  return ({ backend, operation }) => detailOf(operation, byBase.get(backend + baseOf(operation.path)))
}

function detailOf(write: Operation, operation: Operation | undefined): Detail | undefined {
  if (write.method !== 'PUT' && write.method !== 'DELETE') return undefined
  const key = operation?.arguments[0]
  if (!operation || key?.type !== 'id') return undefined

  const named =
    write.arguments.find(({ place }) => place === 'path') ??
    write.arguments.find(({ name }) => name === key.name)
  if (named?.type !== 'id' && named?.type !== 'integer') return undefined
  return {
    operation,
    idsIn: (args) => [args[named.name] ?? []].flat().map(String),
    async find(backend, id) {
      const record = withoutSecretFields(await backend.read(`${baseOf(operation.path)}/${id}`))
      return isObject(record) ? record : undefined
    },
  }
}

/** A backend answers an id or a decimal as a number or as text, whichever it was sent as. */
function holds(live: unknown, sent: unknown): boolean {
  if (typeof sent === 'number' && typeof live === 'string' && live !== '') return Number(live) === sent
  if (typeof sent === 'string' && typeof live === 'number') return String(live) === sent
  if (Array.isArray(sent) && Array.isArray(live))
    return sent.length === live.length && sent.every((item) => live.some((other) => holds(other, item)))
  if (isObject(sent) && isObject(live))
    return Object.entries(sent).every(([field, value]) => holds(live[field], value))
  return live === undefined || isSame(live, sent) || isMaskOf(live, sent)
}

/** The framework stamps each update, and counts `version` up where that is an optimistic lock. */
function holdsUpdate(record: Arguments, sent: Arguments): boolean {
  const { version, updateBy: _by, updateTime: _time, ...own } = sent
  const isNextVersion = Number(record.version) === Number(version) + 1
  return holds(record, version === undefined || isNextVersion ? own : { ...own, version })
}

export async function readBackWrite(
  backend: Backend,
  write: Operation,
  args: Arguments,
  detail: Detail,
): Promise<ReadBack> {
  const { query, body } = requestFor(write, args, backend.timeZone)
  let found = absent(false)
  for (const id of detail.idsIn(args)) {
    const record = await detail.find(backend, id)
    found = record
      ? {
          matches: write.method === 'PUT' && holdsUpdate(record, { ...query, ...body }),
          result: resultOf(detail.operation, record),
        }
      : absent(write.method === 'DELETE')
    if (!found.matches) break
  }
  return found
}
