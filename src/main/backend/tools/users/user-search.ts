import type { ToolResult } from '@shared/result'
import type { ArgumentsOf } from '@main/tools/define-tool'
import type { Backend, Query } from '../../backend'
import { checkedPath, withDeptPaths } from '../depts/dept'
import { id, keyword, labels, status } from '../kit/arguments'
import { statuses } from '../kit/codes'
import { period, periodQuery } from '../kit/dates'
import { listResult, readPageOf, type Paging } from '../kit/lists'
import type { RecordKind } from '../kit/record-kind'
import { mentions } from '../kit/search'
import { userList, type User } from './user'

export const userFilters = {
  keyword: keyword('Part of a name, login name, phone number or e-mail address'),
  dept_id: id(labels.dept, 'dept', 'Includes its sub-departments').optional(),
  status,
  ...period,
}

export function namesOf(user: Partial<User>): (string | null | undefined)[] {
  return [user.nickName, user.userName, user.phonenumber, user.email]
}

/** A department that does not exist is refused, since "nobody works there" would be a wrong answer. */
export async function userQuery(args: ArgumentsOf<typeof userFilters>, backend: Backend): Promise<Query> {
  if (args.dept_id) await checkedPath(backend, args.dept_id)
  return {
    deptId: args.dept_id,
    status: args.status && statuses.code(args.status),
    ...periodQuery(args, backend.timeZone),
  }
}

/** The backend joins its filters with AND, so a keyword takes a request for each field. */
export async function readUsers(
  backend: Backend,
  query: Query,
  keyword: string | undefined,
): Promise<User[]> {
  const read = (filter: Query): Promise<User[]> => backend.readAll(userList, { ...query, ...filter })
  if (!keyword || keyword.includes('@'))
    return (await read({})).filter((user) => mentions(namesOf(user), keyword))

  const [byLogin, byName, byPhone] = await Promise.all([
    read({ userName: keyword }),
    read({ nickName: keyword }),
    /^\d+$/.test(keyword) ? read({ phonenumber: keyword }) : [],
  ])
  // A phone number may be masked, so that match cannot be checked again here.
  const found = [...[...byLogin, ...byName].filter((user) => mentions(namesOf(user), keyword)), ...byPhone]
  return [...new Map(found.map((user) => [user.userId, user])).values()]
}

export async function pageOfPeople(
  kind: RecordKind<Partial<User>>,
  path: string,
  query: Query,
  at: Paging,
  backend: Backend,
): Promise<ToolResult> {
  const { rows, total } = await readPageOf<User>(backend, path, query, at)
  return listResult(kind, { rows: await withDeptPaths(backend, rows), total }, at, backend)
}
