import { randomBytes } from 'node:crypto'
import type { Wire } from './wire'

export const password = 'Contract-1'

export const uniqueName = () => `ct${randomBytes(5).toString('hex')}`
export const uniquePhone = () => `199${String(randomBytes(4).readUInt32BE()).padStart(8, '0').slice(-8)}`

/** Makes the records that a test needs, so that it assumes next to nothing of the server's data. */
export class Records {
  private readonly made: string[] = []

  constructor(private readonly admin: Wire) {}

  async rootDept() {
    return (await this.admin.data('/system/dept/list?parentId=0'))[0]
  }

  /** Both seeds have a role of scope 4 that may list users, and one of scope 5 that may not. */
  async role(dataScope: '4' | '5') {
    return (await this.admin.rows('/system/role/list')).find((role) => role.dataScope === dataScope)
  }

  async dept(fields = {}) {
    const dept = { parentId: (await this.rootDept()).deptId, deptName: uniqueName(), orderNum: 9, ...fields }
    return this.create('dept', dept, 'deptName')
  }

  user(fields = {}) {
    return this.create(
      'user',
      { userName: uniqueName(), nickName: '契约测试', password, ...fields },
      'userName',
    )
  }

  async post(fields = {}) {
    const { deptId } = await this.rootDept()
    const post = {
      deptId,
      postCode: uniqueName(),
      postName: uniqueName(),
      postSort: 9,
      status: '0',
      ...fields,
    }
    return this.create('post', post, 'postCode')
  }

  notice(fields = {}) {
    return this.create('notice', { noticeTitle: uniqueName(), noticeType: '2', ...fields }, 'noticeTitle')
  }

  /** A new user with one role, signed in. */
  async person(dataScope: '4' | '5', fields = {}) {
    const user = await this.user({ roleIds: [(await this.role(dataScope)).roleId], ...fields })
    return { user, wire: await this.admin.signIn(user.userName, password) }
  }

  async removeAll() {
    for (const path of this.made.reverse()) await this.admin.send('DELETE', path)
  }

  /** A create does not return its id, so the row is looked up by its unique name. */
  private async create(subject: string, fields: object, nameField: string) {
    await this.admin.must('POST', `/system/${subject}`, fields)
    const list = `/system/${subject}/list?${nameField}=${encodeURIComponent(fields[nameField])}`
    const row = (await (subject === 'dept' ? this.admin.data(list) : this.admin.rows(list))).at(-1)
    this.made.push(`/system/${subject}/${row[`${subject}Id`]}`)
    return row
  }
}
