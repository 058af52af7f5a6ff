/**
 * The demo company's records, as plain JSON. Fields carry the backend's own names. Ids are decimal
 * strings and times are `yyyy-MM-dd HH:mm:ss` in the server's zone.
 */
export interface Company {
  /** Says, wherever this data is copied to, that it is invented. */
  about: string
  /** The highest id handed out so far. */
  lastId: string
  menus: Menu[]
  dictionaries: Dictionary[]
  tenants: Tenant[]
}

export interface CompanyStorage {
  read(): Promise<Company>
  /** Hands `change` a private copy, perhaps more than once. A throw discards the copy. */
  update<T>(change: (company: Company) => T): Promise<T>
}

export interface Tenant {
  tenantId: string
  companyName: string
  /** The most accounts that it may have, or null for no limit. */
  seats: number | null
  depts: Dept[]
  users: User[]
  roles: Role[]
  posts: Post[]
  notices: Notice[]
  operationLogs: OperationLog[]
  loginLogs: LoginLog[]
  leaves: Leave[]
  demoRows: DemoRow[]
}

export interface Created {
  createBy: string
  createTime: string
}

export interface Dept extends Created {
  deptId: string
  parentId: string
  /** Ids from the root down, such as `0,100,101`. */
  ancestors: string
  deptName: string
  deptCategory: string | null
  orderNum: number
  leader: string | null
  phone: string | null
  email: string | null
  status: string
}

export interface User extends Created {
  userId: string
  deptId: string | null
  userName: string
  nickName: string
  email: string | null
  phonenumber: string | null
  sex: string | null
  status: string | null
  /** Null when no password can match. */
  passwordHash: string | null
  loginIp: string
  loginDate: string | null
  remark: string | null
  roleIds: string[]
  postIds: string[]
}

export interface Role extends Created {
  roleId: string
  roleName: string
  roleKey: string
  roleSort: number
  /** 1 all, 2 `deptIds`, 3 own department, 4 that and below, 5 own rows, 6 either 4 or 5. */
  dataScope: '1' | '2' | '3' | '4' | '5' | '6'
  status: string
  remark: string
  createDept: string
  menuIds: string[]
  deptIds: string[]
}

export interface Post extends Created {
  postId: string
  deptId: string
  postCode: string
  postName: string
  postCategory: string | null
  postSort: number
  status: string
  remark: string | null
}

export interface Notice extends Created {
  noticeId: string
  noticeTitle: string
  noticeType: string
  noticeContent: string | null
  status: string
  remark: string | null
}

export interface Menu {
  menuId: string
  parentId: string
  menuName: string
  orderNum: number
  path: string
  menuType: 'M' | 'C' | 'F'
  perms: string
  icon: string
}

export interface Dictionary {
  dictId: string
  dictName: string
  dictType: string
  entries: { dictCode: string; dictLabel: string; dictValue: string }[]
}

export interface OperationLog {
  operId: string
  title: string
  businessType: number
  requestMethod: string
  operName: string
  deptName: string | null
  operUrl: string
  operIp: string
  operParam: string
  jsonResult: string
  status: number
  errorMsg: string
  operTime: string
  costTime: number
}

export interface LoginLog {
  infoId: string
  userName: string
  status: string
  ipaddr: string
  browser: string
  os: string
  msg: string
  loginTime: string
}

/** A leave form, with its run through the approval workflow once it has been submitted. */
export interface Leave extends Created {
  id: string
  applyCode: string
  leaveType: string
  startDate: string
  endDate: string
  leaveDays: number
  remark: string | null
  status: 'draft' | 'waiting' | 'finish' | 'back' | 'termination'
  instanceId: string | null
  task: Task | null
  history: HandledTask[]
}

export type NodeCode = 'applicant' | 'manager' | 'personnel' | 'end'

export interface Task {
  id: string
  nodeCode: NodeCode
  assigneeIds: string[]
  createTime: string
}

export interface HandledTask {
  id: string
  task: Task
  targetNodeCode: NodeCode
  approver: string
  outcome: 'pass' | 'back' | 'termination'
  message: string | null
  updateTime: string
}

/** A row of the backend's sample module, which stands for a company's own. */
export interface DemoRow extends Created {
  id: string
  deptId: string
  userId: string
  orderNum: number
  testKey: string
  value: string
}
