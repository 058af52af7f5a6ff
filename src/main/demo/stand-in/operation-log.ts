import { nextId } from '../company/ids'
import { serverTime } from '../company/time'
import { businessTypes, type Call } from './endpoint'
import { Refusal, type Reply } from './reply'

/** The company is stored whole, so its log keeps only the newest entries. */
const keptEntries = 200
const keptCharacters = 3800

interface Operation {
  title: string
  kind: keyof typeof businessTypes
  method: string
  path: string
  startedAt: number
}

export function logOperation(call: Call, operation: Operation, outcome: Reply | Refusal): void {
  const { tenant, session } = call
  const failed = outcome instanceof Refusal
  const parameters = JSON.stringify({ ...call.query.values, ...call.body.values }, (name, value: unknown) =>
    /password|authorization/i.test(name) ? undefined : value,
  )
  tenant.operationLogs = tenant.operationLogs.slice(1 - keptEntries).concat({
    operId: nextId(call.company),
    title: operation.title,
    businessType: businessTypes[operation.kind],
    requestMethod: operation.method,
    operName: session.userName,
    deptName: session.deptName,
    operUrl: operation.path,
    operIp: '127.0.0.1',
    operParam: parameters.slice(0, keptCharacters),
    jsonResult: failed ? '' : JSON.stringify(outcome),
    status: failed ? 1 : 0,
    errorMsg: failed ? outcome.message : '',
    operTime: serverTime(),
    costTime: Date.now() - operation.startedAt,
  })
}
