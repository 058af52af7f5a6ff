import { demoAccounts } from '../accounts'
import type { Dept, Tenant, User } from '../company'
import { hashPassword, initialPassword } from '../password'
import { founding, seeded, type Seeder } from './seeder'

/** Parts of names as `characters:pinyin`. People are made by joining them at random. */
const nameParts = (list: string): string[][] => list.split(' ').map((part) => part.split(':'))
const surnames = nameParts(
  '王:wang 李:li 张:zhang 刘:liu 陈:chen 杨:yang 黄:huang 赵:zhao 吴:wu 周:zhou 徐:xu 孙:sun 马:ma 朱:zhu 胡:hu 郭:guo 何:he 林:lin 罗:luo 高:gao 郑:zheng 梁:liang 谢:xie 宋:song 唐:tang 韩:han 冯:feng 邓:deng 曹:cao 彭:peng',
)
const givenNames = [
  nameParts(
    '伟:wei 磊:lei 洋:yang 勇:yong 杰:jie 涛:tao 浩然:haoran 子轩:zixuan 宇航:yuhang 俊杰:junjie 志强:zhiqiang 建国:jianguo 文博:wenbo 明辉:minghui 晓东:xiaodong 嘉豪:jiahao 天佑:tianyou 立新:lixin',
  ),
  nameParts(
    '芳:fang 娜:na 敏:min 静:jing 婷:ting 雪:xue 欣怡:xinyi 雨桐:yutong 诗涵:shihan 思琪:siqi 佳慧:jiahui 晓燕:xiaoyan 梦瑶:mengyao 雅文:yawen 丽华:lihua 若曦:ruoxi 春梅:chunmei 可心:kexin',
  ),
]

type Person = Pick<User, 'userName' | 'nickName' | 'sex' | 'deptId'> & Partial<User>

export function roleIdsOf(tenant: Tenant, ...keys: string[]): string[] {
  return tenant.roles.filter(({ roleKey }) => keys.includes(roleKey)).map(({ roleId }) => roleId)
}

export function addPerson(seeder: Seeder, tenant: Tenant, person: Person): User {
  const userId = person.userId ?? seeder.id()
  const account = demoAccounts.find(
    ({ tenantId, userName }) => tenantId === tenant.tenantId && userName === person.userName,
  )
  const user: User = {
    ...founding,
    userId,
    email: `${person.userName}@example.com`,
    phonenumber: `138${String(tenant.users.length + 1).padStart(8, '0')}`,
    status: '0',
    passwordHash: hashPassword(userId, account?.password ?? initialPassword),
    loginIp: `10.8.${seeder.below(8)}.${seeder.below(250) + 2}`,
    loginDate: seeder.daysAgo(seeder.below(20)),
    remark: null,
    roleIds: roleIdsOf(tenant, 'staff'),
    postIds: [],
    ...person,
  }
  tenant.users.push(user)
  return user
}

/** Fills the tenant up to `people`, longest-serving first. Each department's first person leads it. */
export function addStaff(seeder: Seeder, tenant: Tenant, people: number): void {
  const open = tenant.depts.filter(({ status }) => status === '0')
  const teams = open.filter(({ deptId }) => !open.some(({ parentId }) => parentId === deptId))
  const namesakes = new Map<string, number>()
  while (tenant.users.length < people) {
    const sex = seeder.below(2)
    const [surname, surnamePinyin] = seeder.pick(surnames)
    const [given, givenPinyin] = seeder.pick(seeded(givenNames[sex]))
    const pinyin = `${surnamePinyin}${givenPinyin}`
    const count = (namesakes.get(pinyin) ?? 0) + 1
    namesakes.set(pinyin, count)

    const leaderless = open.find(({ leader }) => leader === null)
    const dept = leaderless ?? seeder.pick(teams)
    const user = addPerson(seeder, tenant, {
      userName: count === 1 ? pinyin : `${pinyin}${count}`,
      nickName: `${surname}${given}`,
      sex: String(sex),
      deptId: dept.deptId,
      createTime: seeder.daysAgo(20 + Math.floor(1300 * (1 - tenant.users.length / people))),
      postIds: tenant.posts.filter(({ deptId }) => deptId === dept.deptId).map(({ postId }) => postId),
    })
    if (dept.deptName === '财务部门') user.roleIds.push(...roleIdsOf(tenant, 'finance'))
    if (dept.deptName === '法务部门') user.roleIds.push(...roleIdsOf(tenant, 'auditor'))
    if (leaderless) appoint(tenant, dept, user)
    else if (seeder.below(25) === 0) Object.assign(user, { status: '1', remark: '已离职' })
  }
}

function appoint(tenant: Tenant, dept: Dept, leader: User): void {
  Object.assign(dept, { leader: leader.userId, phone: leader.phonenumber, email: leader.email })
  leader.roleIds.push(...roleIdsOf(tenant, 'manager'))
}
