import type { Dept, Leave, Notice, Post, Tenant, User } from '../demo/company/company'
import { nodes } from '../demo/company/leave-workflow'

export type Value = string | string[]
export type Fields = Record<string, Value>

/** With no `before` the record is new, and with no `after` it is gone. */
export interface RecordChange {
  readonly record: RecordKind
  readonly before?: Fields
  readonly after?: Fields
}

/** Both sides of a change use the latest names, so that a renamed department does not change its people. */
function namesIn(before: Tenant, after: Tenant) {
  const [depts, users, roles, posts] = [
    new Map([...before.depts, ...after.depts].map((dept) => [dept.deptId, dept])),
    new Map([...before.users, ...after.users].map((user) => [user.userId, user.userName])),
    new Map([...before.roles, ...after.roles].map((role) => [role.roleId, role.roleName])),
    new Map([...before.posts, ...after.posts].map((post) => [post.postId, post.postName])),
  ]
  const dept = (id: string | null): string => {
    const found = depts.get(id ?? '')
    return found ? [dept(found.parentId), found.deptName].filter(Boolean).join(' / ') : ''
  }
  return {
    dept,
    user: (id: string | null) => users.get(id ?? ''),
    roles: (ids: string[]) => ids.map((id) => roles.get(id) ?? id).toSorted(),
    posts: (ids: string[]) => ids.map((id) => posts.get(id) ?? id).toSorted(),
    passwords: new Set(before.users.map(({ passwordHash }) => passwordHash)),
  }
}
type Names = ReturnType<typeof namesIn>
type Reader<Row> = (row: Row, names: Names) => Value | number | null | undefined

function kind<Row>(rows: (tenant: Tenant) => Row[], id: keyof Row, readers: Record<string, Reader<Row>>) {
  const fieldsOf = (row: Row, names: Names): Fields =>
    Object.fromEntries(
      Object.entries(readers).map(([field, read]) => {
        const value = read(row, names)
        return [field, Array.isArray(value) ? value : String(value ?? '')]
      }),
    )
  return {
    fields: Object.keys(readers),
    view: (tenant: Tenant, names: Names) =>
      new Map(rows(tenant).map((row) => [String(row[id]), fieldsOf(row, names)])),
  }
}

const status = (row: { status: string | null }): string => (row.status === '1' ? 'disabled' : 'enabled')

/** What a case can say of the company, with names in place of ids and codes. The first field names the record. */
export const recordKinds = {
  user: kind<User>((tenant) => tenant.users, 'userId', {
    user_name: (user) => user.userName,
    nick_name: (user) => user.nickName,
    dept: (user, names) => names.dept(user.deptId),
    phone: (user) => user.phonenumber,
    email: (user) => user.email,
    gender: (user) => (user.sex === '0' ? 'male' : user.sex === '1' ? 'female' : 'unknown'),
    status,
    roles: (user, names) => names.roles(user.roleIds),
    posts: (user, names) => names.posts(user.postIds),
    remark: (user) => user.remark,
    password: (user, names) => (names.passwords.has(user.passwordHash) ? 'kept' : 'new'),
  }),
  dept: kind<Dept>((tenant) => tenant.depts, 'deptId', {
    dept_name: (dept) => dept.deptName,
    parent: (dept, names) => names.dept(dept.parentId),
    leader: (dept, names) => names.user(dept.leader),
    phone: (dept) => dept.phone,
    email: (dept) => dept.email,
    order_num: (dept) => dept.orderNum,
    dept_category: (dept) => dept.deptCategory,
    status,
  }),
  post: kind<Post>((tenant) => tenant.posts, 'postId', {
    post_name: (post) => post.postName,
    post_code: (post) => post.postCode,
    dept: (post, names) => names.dept(post.deptId),
    post_sort: (post) => post.postSort,
    post_category: (post) => post.postCategory,
    status,
    remark: (post) => post.remark,
  }),
  notice: kind<Notice>((tenant) => tenant.notices, 'noticeId', {
    notice_title: (notice) => notice.noticeTitle,
    notice_content: (notice) => notice.noticeContent,
    notice_type: (notice) => (notice.noticeType === '1' ? 'notification' : 'announcement'),
    status,
  }),
  leave: kind<Leave>((tenant) => tenant.leaves, 'id', {
    reason: (leave) => leave.remark,
    applicant: (leave, names) => names.user(leave.createBy),
    step: (leave) => nodes[leave.task?.nodeCode ?? 'end'].name,
    decision: ({ history }) =>
      ({ pass: 'approved', back: 'sent_back', termination: 'terminated' })[history.at(-1)?.outcome ?? 'pass'],
    comment: (leave) => leave.history.at(-1)?.message,
  }),
}
export type RecordKind = keyof typeof recordKinds
export const recordKindNames = Object.keys(recordKinds) as RecordKind[]

/** The fields of `after` that are not as they were. */
export function changedFields({ before, after = {} }: RecordChange): Fields {
  const differs = ([field, value]: [string, Value]): boolean =>
    String(value) !== String(before?.[field] ?? '')
  return Object.fromEntries(Object.entries(after).filter(differs))
}

export function changesBetween(first: Tenant, last: Tenant): RecordChange[] {
  const names = namesIn(first, last)
  return recordKindNames.flatMap((record) => {
    const { view } = recordKinds[record]
    const [before, after] = [view(first, names), view(last, names)]
    return [...new Set([...before.keys(), ...after.keys()])]
      .map((id) => ({ record, before: before.get(id), after: after.get(id) }))
      .filter((change) => !change.after || Object.keys(changedFields(change)).length > 0)
  })
}

/** As a case would write it: the record's name, and what became of it. */
export function inBrief(change: RecordChange): RecordChange {
  const { record, before, after } = change
  return {
    record,
    ...(before && { before: Object.fromEntries(Object.entries(before).slice(0, 1)) }),
    ...(after && { after: changedFields(change) }),
  }
}
