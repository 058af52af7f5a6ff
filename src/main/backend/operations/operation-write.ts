import type { Arguments } from '@shared/call'
import type { Operation } from '@shared/operation'
import { phrase, verbatim } from '@shared/phrase'
import { isProblem } from '@shared/problem'
import type { Change, Preview } from '@shared/result'
import type { Plan } from '../../tools/tool'
import type { Backend } from '../backend'
import { refuseFilteredText } from '../markup-filter'
import { effects } from '../tools/kit/changes'
import { noReadBack } from '../tools/kit/read-back'
import type { Detail } from './live-record'
import { requestFor } from './operation-request'
import { cellOf, labelOf, resultOf } from './operation-result'

async function liveRecord(backend: Backend, detail: Detail, args: Arguments): Promise<Arguments | undefined> {
  const [id, another] = detail.idsIn(args)
  if (!id || another) return undefined
  try {
    return await detail.find(backend, id)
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
  detail: Detail | undefined,
): Promise<Plan> {
  const { method, title } = operation
  const request = requestFor(operation, args, backend.timeZone)
  refuseFilteredText(request)
  const live = detail && (await liveRecord(backend, detail, args))

  const sent: Arguments = { ...args, ...request.query, ...request.body }
  const given = operation.arguments.flatMap(({ name, label }): Change[] => {
    if (sent[name] === undefined) return []
    const before = live && method === 'PUT' ? { before: cellOf(live[name]) } : {}
    return [{ label: verbatim(label || name), ...before, after: cellOf(sent[name]) }]
  })
  const removed =
    live && method === 'DELETE'
      ? Object.entries(live).map(([field, value]) => ({
          label: labelOf(detail.operation, field),
          before: cellOf(value),
        }))
      : []

  const preview: Preview = {
    subject: title,
    changes: [...given, ...removed],
    effects: effects(
      phrase(
        `调用自有模块的 ${method} ${request.path}。Deskhand 不知道它还会做什么，也无法撤销。`,
        `Calls ${method} ${request.path} of your company’s own module. Deskhand cannot tell what else that does, and cannot undo it.`,
      ),
      !detail && noReadBack,
    ),
    destructive: method === 'DELETE',
  }
  return { preview, run: async () => resultOf(operation, await backend.write(request)) }
}
