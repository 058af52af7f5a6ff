import type { Created, DemoRow } from '../../company/company'
import { nextId } from '../../company/ids'
import { scopeOf } from '../data-scope'
import { type Call, createdNow, type Endpoint } from '../endpoint'
import { among, equals, like, page } from '../lists'
import { nothingChanged, ok, refuse, type Reply } from '../reply'
import { required } from '../validation'
import { findUser, type View } from '../views'

const title = '测试单表'

/** The backend's sample module. No built-in tool covers it, so it is there to be imported from OpenAPI. */
export const demoModuleEndpoints: Endpoint[] = [
  { route: 'GET /demo/demo/list', permission: 'demo:demo:list', handle: listRows },
  { route: 'GET /demo/demo/:id', permission: 'demo:demo:query', handle: getRow },
  { route: 'POST /demo/demo', permission: 'demo:demo:add', write: { title, kind: 'add' }, handle: addRow },
  { route: 'PUT /demo/demo', permission: 'demo:demo:edit', write: { title, kind: 'edit' }, handle: editRow },
  {
    route: 'DELETE /demo/demo/:ids',
    permission: 'demo:demo:remove',
    write: { title, kind: 'remove' },
    handle: removeRows,
  },
]

function visibleRows(call: Call): DemoRow[] {
  const inScope = scopeOf(call)
  return call.tenant.demoRows.filter(({ deptId, userId }) => inScope(deptId, userId))
}

function rowView(call: Call, row: DemoRow): View {
  const { dialect } = call
  return {
    ...row,
    deptId: dialect.id('dept', row.deptId),
    userId: dialect.id('user', row.userId),
    createBy: dialect.id('user', row.createBy),
    createByName: findUser(call, row.createBy)?.userName ?? null,
    updateTime: null,
    updateBy: null,
    updateByName: null,
    version: 0,
  }
}

function listRows(call: Call): Reply {
  const rows = visibleRows(call).filter(
    ({ testKey, value }) =>
      like(testKey, call.query.text('testKey')) && equals(value, call.query.text('value')),
  )
  return page(call, rows, rowView)
}

function getRow(call: Call): Reply {
  const row = call.tenant.demoRows.find(({ id }) => id === call.query.id('id'))
  return ok(row && rowView(call, row))
}

function readRow({ body }: Call): Omit<DemoRow, 'id' | keyof Created> {
  return {
    deptId: required(body.id('deptId'), '部门id'),
    userId: required(body.id('userId'), '用户id'),
    orderNum: required(body.integer('orderNum'), '排序号'),
    testKey: required(body.text('testKey'), 'key键'),
    value: required(body.text('value'), '值'),
  }
}

function addRow(call: Call): Reply {
  call.tenant.demoRows.push({ ...readRow(call), ...createdNow(call), id: nextId(call.company) })
  return ok()
}

function editRow(call: Call): Reply {
  const id = required(call.body.id('id'), '主键')
  const given = readRow(call)
  Object.assign(visibleRows(call).find((row) => row.id === id) ?? nothingChanged(), given)
  return ok()
}

function removeRows(call: Call): Reply {
  const ids = call.query.ids('ids')
  const rows = visibleRows(call).filter(({ id }) => among(id, ids))
  if (rows.length !== ids?.length) refuse('您没有删除权限!')
  call.tenant.demoRows = call.tenant.demoRows.filter((row) => !rows.includes(row))
  return ok()
}
