import type { Dialect } from '../dialect'
import type { Call, Endpoint } from '../endpoint'
import { among, equals, inRange, like, page, pageReply } from '../lists'
import { ok, type Reply } from '../reply'
import { clientId } from '../sessions'
import { lockKey } from '../state'

const location = '内网IP'
const loopbackClient = { clientKey: clientId, deviceType: 'pc', browser: 'Unknown', os: 'Unknown' }

export function monitorEndpoints({ generation }: Dialect): Endpoint[] {
  const loginLog = generation === 5 ? 'logininfor' : 'loginInfo'
  return [
    { route: 'GET /monitor/operlog/list', permission: 'monitor:operlog:list', handle: listOperations },
    { route: `GET /monitor/${loginLog}/list`, permission: 'monitor:logininfor:list', handle: listSignIns },
    {
      route: `GET /monitor/${loginLog}/unlock/:userName`,
      permission: 'monitor:logininfor:unlock',
      write: { title: '账户解锁', kind: 'other' },
      handle: unlock,
    },
    { route: 'GET /monitor/online/list', permission: 'monitor:online:list', handle: listOnline },
  ]
}

function listOperations(call: Call): Reply {
  const { query, tenant, dialect } = call
  const entries = tenant.operationLogs.filter(
    (entry) =>
      like(entry.title, query.text('title')) &&
      like(entry.operName, query.text('operName')) &&
      like(entry.operIp, query.text('operIp')) &&
      // The real filter ignores 0, the type "other".
      (!query.integer('businessType') || entry.businessType === query.integer('businessType')) &&
      among(String(entry.businessType), query.list('businessTypes')) &&
      equals(entry.status, query.text('status')) &&
      inRange(entry.operTime, query),
  )
  return page(call, entries.reverse(), (_, entry) => ({
    ...entry,
    ...dialect.tenantField(tenant.tenantId),
    ...(dialect.generation === 6 && { userId: null, deptId: null, ...loopbackClient }),
    businessTypes: null,
    method: '',
    operatorType: 1,
    operLocation: location,
  }))
}

function listSignIns(call: Call): Reply {
  const { query, tenant, state, dialect } = call
  const sinceStart = state.signIns.flatMap(({ tenantId, ...entry }) =>
    tenantId === tenant.tenantId ? [entry] : [],
  )
  const entries = [...tenant.loginLogs, ...sinceStart].filter(
    (entry) =>
      like(entry.userName, query.text('userName')) &&
      like(entry.ipaddr, query.text('ipaddr')) &&
      equals(entry.status, query.text('status')) &&
      inRange(entry.loginTime, query),
  )
  return page(call, entries.reverse(), (_, entry) => ({
    ...entry,
    ...dialect.tenantField(tenant.tenantId),
    clientKey: 'pc',
    deviceType: 'pc',
    loginLocation: location,
  }))
}

function unlock(call: Call): Reply {
  const key = lockKey(call.tenant.tenantId, call.query.text('userName') ?? '')
  call.afterwards(() => call.state.wrongPasswords.delete(key))
  return ok()
}

/** Never paged, and `tokenId` is each person's live token. */
function listOnline(call: Call): Reply {
  const { query, tenant, state } = call
  const rows = state.sessions
    .live()
    .filter(({ tenantId }) => tenantId === tenant.tenantId)
    .map(({ token, deptName, userName, loginTime }) => ({
      tokenId: token,
      deptName,
      userName,
      ...loopbackClient,
      ipaddr: '127.0.0.1',
      loginLocation: location,
      loginTime,
    }))
    .filter(
      ({ userName, ipaddr }) =>
        equals(userName, query.text('userName')) && equals(ipaddr, query.text('ipaddr')),
    )
  return pageReply(call, rows.reverse(), rows.length)
}
