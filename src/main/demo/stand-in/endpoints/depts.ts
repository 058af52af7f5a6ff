import type { Dept } from '../../company/company'
import { subtree, subtreeIds } from '../../company/dept-tree'
import { nextId, rootDeptId } from '../../company/ids'
import { checkDeptScope, visibleDepts } from '../data-scope'
import { type Call, createdNow, type Endpoint } from '../endpoint'
import { among, ascending, equals, inRange, like, same, tree } from '../lists'
import { crash, crashOrRefuse, nothingChanged, ok, refuse, type Reply } from '../reply'
import { applyGiven, atMost, column, emailAddress, required, requiredText } from '../validation'
import { deptNameOf, type View } from '../views'

const title = '部门管理'
const warning = 601

export const deptEndpoints: Endpoint[] = [
  { route: 'GET /system/dept/list', permission: 'system:dept:list', handle: listDepts },
  { route: 'GET /system/user/deptTree', permission: 'system:user:list', handle: getDeptTree },
  { route: 'GET /system/post/deptTree', permission: 'system:post:list', handle: getDeptTree },
  { route: 'GET /system/dept/:id', permission: 'system:dept:query', handle: getDept },
  {
    route: 'POST /system/dept',
    permission: 'system:dept:add',
    write: { title, kind: 'add' },
    handle: addDept,
  },
  {
    route: 'PUT /system/dept',
    permission: 'system:dept:edit',
    write: { title, kind: 'edit' },
    handle: editDept,
  },
  {
    route: 'DELETE /system/dept/:id',
    permission: 'system:dept:remove',
    write: { title, kind: 'remove' },
    handle: removeDept,
  },
]

function findDept({ tenant }: Call, id: string | undefined): Dept | undefined {
  return tenant.depts.find(({ deptId }) => deptId === id)
}

function deptView({ dialect }: Call, { createBy: _unsent, ...dept }: Dept): View {
  return {
    ...dept,
    deptId: dialect.id('dept', dept.deptId),
    parentId: dialect.id('dept', dept.parentId),
    parentName: null,
    ancestors: dept.ancestors.replace(/\d+/g, (id) => String(dialect.id('dept', id))),
    leader: dialect.id('user', dept.leader),
    leaderName: null,
    children: [],
  }
}

/** The departments at or below the one that the parameter names, if it is given. */
export function branchFilter({ query, tenant }: Call, parameter: string): string[] | undefined {
  const rootId = query.id(parameter)
  return rootId === undefined ? undefined : subtreeIds(tenant.depts, rootId)
}

function matchingDepts(call: Call): Dept[] {
  const { query } = call
  const branch = branchFilter(call, 'belongDeptId')
  return visibleDepts(call)
    .filter(
      (dept) =>
        equals(dept.deptId, query.id('deptId')) &&
        equals(dept.parentId, query.id('parentId')) &&
        like(dept.deptName, query.text('deptName')) &&
        like(dept.deptCategory, query.text('deptCategory')) &&
        equals(dept.status, query.text('status')) &&
        among(dept.deptId, branch) &&
        inRange(dept.createTime, query),
    )
    .sort(ascending('ancestors', 'orderNum', 'deptId'))
}

function listDepts(call: Call): Reply {
  return ok(matchingDepts(call).map((dept) => deptView(call, dept)))
}

function getDeptTree(call: Call): Reply {
  const nodes = matchingDepts(call).map((dept) => ({
    id: call.dialect.id('dept', dept.deptId),
    parentId: call.dialect.id('dept', dept.parentId),
    label: dept.deptName,
    weight: dept.orderNum,
    disabled: dept.status === '1',
  }))
  return ok(tree(nodes))
}

function getDept(call: Call): Reply {
  const id = call.query.id('id')
  checkDeptScope(call, id)
  const dept = findDept(call, id)
  return ok(dept && { ...deptView(call, dept), parentName: deptNameOf(call, dept.parentId) })
}

function readDept({ body }: Call): Pick<Dept, 'deptName' | 'orderNum'> & Partial<Dept> {
  return {
    deptName: requiredText(30, body.text('deptName'), '部门名称'),
    orderNum: required(body.integer('orderNum'), '显示顺序'),
    parentId: body.id('parentId'),
    deptCategory: atMost(100, body.text('deptCategory'), '部门类别编码长度'),
    leader: body.id('leader'),
    phone: atMost(11, body.text('phone'), '联系电话长度'),
    email: emailAddress(body.text('email')),
    status: column(1, body.text('status')),
  }
}

function checkNameIsFree(
  { tenant }: Call,
  verb: string,
  { deptName = '', parentId }: Partial<Dept>,
  ownId?: string,
): void {
  const siblings = tenant.depts.filter((dept) => dept.parentId === parentId && dept.deptId !== ownId)
  if (siblings.some((dept) => same(dept.deptName, deptName)))
    refuse(`${verb}部门'${deptName}'失败，部门名称已存在`)
}

function hasUsers({ tenant }: Call, id: string | undefined): boolean {
  return tenant.users.some(({ deptId }) => deptId === id)
}

/** As on the real server, the parent is not checked against the caller's data scope. */
function addDept(call: Call): Reply {
  const given = readDept(call)
  checkNameIsFree(call, '新增', given)
  const parent = findDept(call, given.parentId) ?? crashOrRefuse(call.dialect, '父部门不存在')
  if (parent.status !== '0') refuse('部门停用，不允许新增')
  const blank: Dept = {
    ...createdNow(call),
    deptId: nextId(call.company),
    parentId: parent.deptId,
    ancestors: `${parent.ancestors},${parent.deptId}`,
    deptName: '',
    deptCategory: null,
    orderNum: 0,
    leader: null,
    phone: null,
    email: null,
    status: '0',
  }
  call.tenant.depts.push(applyGiven(blank, given))
  return ok()
}

function editDept(call: Call): Reply {
  const given = readDept(call)
  const id = call.body.id('deptId')
  checkDeptScope(call, id)
  checkNameIsFree(call, '修改', given, id)
  const parentId = given.parentId ?? crash()
  if (parentId === id) refuse(`修改部门'${given.deptName}'失败，上级部门不能是自己`)
  const dept = findDept(call, id) ?? refuse('部门不存在，无法修改')
  if (given.status === '1') {
    const below = subtree(call.tenant.depts, dept.deptId).filter((other) => other !== dept)
    if (below.some(({ status }) => status === '0')) refuse('该部门包含未停用的子部门!')
    if (hasUsers(call, id)) refuse('该部门下存在已分配用户，不能禁用!')
  }
  if (parentId !== dept.parentId) move(call, dept, parentId)
  applyGiven(dept, given)
  if (given.status === '0') {
    const above = dept.ancestors.split(',')
    for (const other of call.tenant.depts) if (above.includes(other.deptId)) other.status = '0'
  }
  return ok()
}

/** As on the real server, nothing stops a move below one's own subtree. */
function move(call: Call, dept: Dept, parentId: string): void {
  checkDeptScope(call, parentId)
  const parent = findDept(call, parentId)
  if (!parent) return
  const [from, to] = [dept.ancestors, `${parent.ancestors},${parent.deptId}`]
  for (const moved of subtree(call.tenant.depts, dept.deptId))
    moved.ancestors = moved.ancestors.replace(from, to)
}

function removeDept(call: Call): Reply {
  const { tenant } = call
  const id = call.query.id('id')
  if (id === rootDeptId) refuse('默认部门,不允许删除', warning)
  if (tenant.depts.some(({ parentId }) => parentId === id)) refuse('存在下级部门,不允许删除', warning)
  if (hasUsers(call, id)) refuse('部门存在用户,不允许删除', warning)
  if (tenant.posts.some(({ deptId }) => deptId === id)) refuse('部门存在岗位,不允许删除', warning)
  checkDeptScope(call, id)
  const dept = findDept(call, id) ?? nothingChanged()
  tenant.depts = tenant.depts.filter((other) => other !== dept)
  return ok()
}
