import type { DemoRow, Leave, Tenant, User } from '../company'
import { handleTask, startWorkflow } from '../leave-workflow'
import { dayMs, epochMsOf, serverTime } from '../time'
import { founding, type Seeder } from './seeder'

/** Everyone's last sign-in, some after a wrong password, and the creation of the newest accounts. */
export function addLogs(seeder: Seeder, tenant: Tenant, admin: User): void {
  const signIns = tenant.users.slice(0, 60).flatMap(({ userName, loginIp, loginDate }) => {
    if (loginDate === null) return []
    const entry = { userName, ipaddr: loginIp, browser: seeder.pick(['Chrome', 'MSEdge']), os: 'Windows 10' }
    const success = { ...entry, status: '0', msg: '登录成功', loginTime: loginDate }
    const justBefore = serverTime(epochMsOf(loginDate) - 12_000)
    const failure = { ...entry, status: '1', msg: '密码输入错误1次', loginTime: justBefore }
    return seeder.below(6) === 0 ? [failure, success] : [success]
  })
  tenant.loginLogs = signIns
    .toSorted((a, b) => epochMsOf(a.loginTime) - epochMsOf(b.loginTime))
    .map((entry) => ({ ...entry, infoId: seeder.id() }))

  tenant.operationLogs = tenant.users.slice(-20).map(({ userName, nickName, phonenumber, createTime }) => ({
    operId: seeder.id(),
    title: '用户管理',
    businessType: 1,
    requestMethod: 'POST',
    operName: admin.userName,
    deptName: tenant.depts.find(({ deptId }) => deptId === admin.deptId)?.deptName ?? null,
    operUrl: '/system/user',
    operIp: admin.loginIp,
    operParam: JSON.stringify({ userName, nickName, phonenumber }),
    jsonResult: '{"code":200,"msg":"操作成功","data":null}',
    status: 0,
    errorMsg: '',
    operTime: createTime,
    costTime: 60 + seeder.below(90),
  }))
}

/** Leave types are 1 personal, 2 time off in lieu, 3 sick and 4 marriage. */
const leavePlans = [
  { daysAgo: 30, leaveType: '3', leaveDays: 1, remark: '感冒发烧，去医院就诊', approvals: 2 },
  { daysAgo: 4, leaveType: '2', leaveDays: 2, remark: '项目上线加班，申请调休', approvals: 1 },
  { daysAgo: 2, leaveType: '1', leaveDays: 3, remark: '回老家办理房产手续', approvals: 0 },
  { daysAgo: 1, leaveType: '4', leaveDays: 10, remark: '婚假，工作已交接给同组同事', approvals: 0 },
  { daysAgo: 0, leaveType: '1', leaveDays: 1, remark: '参加孩子的家长会', approvals: 0 },
]

/** One finished request, one that waits for personnel and three that wait for the administrator. */
export function addLeaves(seeder: Seeder, tenant: Tenant, applicants: User[]): void {
  for (const [index, { daysAgo, approvals, ...form }] of leavePlans.entries()) {
    const createBy = applicants[index % applicants.length]?.userId ?? founding.createBy
    const createTime = seeder.daysAgo(daysAgo)
    const midnightIn = (days: number): string =>
      `${serverTime(epochMsOf(createTime) + days * dayMs).slice(0, 10)} 00:00:00`
    const leave: Leave = {
      ...form,
      id: seeder.id(),
      applyCode: String(epochMsOf(createTime)),
      startDate: midnightIn(12),
      endDate: midnightIn(11 + form.leaveDays),
      status: 'draft',
      instanceId: null,
      task: null,
      history: [],
      createBy,
      createTime,
    }
    startWorkflow(seeder, leave, createTime)
    for (let hours = 0; hours <= approvals && leave.task; hours++) {
      const approver = leave.task.assigneeIds[0] ?? createBy
      const time = serverTime(epochMsOf(createTime) + hours * 3_600_000)
      handleTask(seeder, tenant, leave, { approver, outcome: 'pass', message: hours ? '同意' : null, time })
    }
    tenant.leaves.push(leave)
  }
}

export function seedDemoRows(seeder: Seeder, owners: User[]): DemoRow[] {
  return ['笔记本电脑', '显示器', '投影仪', '门禁卡', '测试手机'].map((value, index) => {
    const { userId, deptId } = seeder.pick(owners)
    const testKey = `ZC-${1001 + index}`
    return {
      ...founding,
      id: seeder.id(),
      deptId: deptId ?? '0',
      userId,
      orderNum: index + 1,
      testKey,
      value,
    }
  })
}
