import type { Arguments } from '@shared/call'
import type { Operation } from '@shared/operation'
import { phrase, verbatim } from '@shared/phrase'
import { isProblem } from '@shared/problem'
import type { Change, Preview } from '@shared/result'
import type { Plan } from '../../tools/tool'
import type { Backend } from '../backend'
import { refuseFilteredText } from '../markup-filter'
import { requestFor } from './operation-request'
import { cellOf, isRecord, labelOf, resultOf, withoutSecretFields } from './operation-result'

/**
 * The record that an update or a deletion is about. Generated modules have it at `GET BASE/{id}`, which is
 * asked only if the person has marked that operation as a read.
 */
async function liveRecord(
  backend: Backend,
  { method, path, arguments: declared }: Operation,
  args: Arguments,
  reads: readonly Operation[],
): Promise<{ detail: Operation; record: Arguments } | undefined> {
  if (method !== 'PUT' && method !== 'DELETE') return undefined
  const base = path.replace(/\/\{\w+\}$/, '')
  const detail = reads.find((read) => read.path === `${base}/{${read.arguments[0]?.name}}`)
  const key = detail?.arguments[0]
  if (!detail || key?.type !== 'id') return undefined

  const ids = [args[declared.find(({ place }) => place === 'path')?.name ?? key.name]].flat()
  if (ids.length !== 1 || !/^\d+$/.test(String(ids[0]))) return undefined
  try {
    const record = withoutSecretFields(await backend.read(`${base}/${String(ids[0])}`))
    return isRecord(record) ? { detail, record } : undefined
  } catch (error) {
    if (isProblem(error, 'no_permission')) return undefined
    throw error
  }
}

/** Shows the values as they will be sent, beside the live ones where those can be had. */
export async function planWrite(
  backend: Backend,
  operation: Operation,
  args: Arguments,
  reads: readonly Operation[],
): Promise<Plan> {
  const { method, title } = operation
  const request = requestFor(operation, args, backend.timeZone)
  refuseFilteredText(request)
  const live = await liveRecord(backend, operation, args, reads)

  const sent: Arguments = { ...args, ...request.query, ...request.body }
  const given = operation.arguments.flatMap(({ name, label }): Change[] => {
    if (sent[name] === undefined) return []
    const before = live && method === 'PUT' ? { before: cellOf(live.record[name]) } : {}
    return [{ label: verbatim(label || name), ...before, after: cellOf(sent[name]) }]
  })
  const removed =
    live && method === 'DELETE'
      ? Object.entries(live.record).map(([field, value]) => ({
          label: labelOf(live.detail, field),
          before: cellOf(value),
        }))
      : []

  const preview: Preview = {
    subject: title,
    changes: [...given, ...removed],
    effects: [
      phrase(
        `调用自有模块的 ${method} ${request.path}。Deskhand 不知道它还会做什么，也无法撤销。`,
        `Calls ${method} ${request.path} of your company’s own module. Deskhand cannot tell what else that does, and cannot undo it.`,
      ),
    ],
    destructive: method === 'DELETE',
  }
  return { preview, run: async () => resultOf(operation, await backend.write(request)) }
}
