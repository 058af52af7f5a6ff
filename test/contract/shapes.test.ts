import { expect, it } from 'vitest'
import { adminName, dateTime, reads } from './support/contract'

const profile = 'userId deptId deptName userName nickName userType email avatar loginIp loginDate'
const person = { 5: 'tenantId phonenumber sex', 6: 'phoneNumber gender avatarUrl' }
const origin = 'ipaddr loginLocation browser os clientKey deviceType loginTime'

/** Each list, the fields of its rows, and the further fields that one generation has. */
const lists: [string, string, { 5?: string; 6?: string }][] = [
  [
    '/system/user/list',
    `${profile} status remark createTime roles roleIds postIds roleId`,
    { ...person, 6: `${person[6]} updateTime` },
  ],
  [
    '/system/dept/list',
    'deptId parentId parentName ancestors deptName deptCategory orderNum leader leaderName phone email status createTime children',
    {},
  ],
  [
    '/system/post/list',
    'postId deptId deptName postCode postName postCategory postSort status remark createTime',
    {},
  ],
  [
    '/system/notice/list',
    'noticeId noticeTitle noticeType noticeContent status remark createBy createByName createTime',
    {},
  ],
  [
    '/system/role/list',
    'roleId roleName roleKey roleSort dataScope menuCheckStrictly deptCheckStrictly status remark createTime flag superAdmin',
    {},
  ],
  [
    '/system/menu/list',
    'menuId parentId menuName orderNum path component queryParam isFrame isCache menuType visible status perms icon remark createDept createTime children',
    { 6: 'activeMenu ext' },
  ],
  ['/system/dict/type/list', 'dictId dictName dictType remark createTime', {}],
  [
    '/system/dict/data/type/sys_yes_no',
    'dictCode dictSort dictLabel dictValue dictType isDefault listClass cssClass remark createTime',
    {},
  ],
  [
    '/monitor/operlog/list',
    'operId title businessType businessTypes method requestMethod operatorType operName deptName operUrl operIp operLocation operParam jsonResult status errorMsg operTime costTime',
    { 5: 'tenantId', 6: 'userId deptId clientKey deviceType browser os' },
  ],
  ['/monitor/online/list', `tokenId userName deptName ${origin}`, {}],
]

reads('the fields of records', (on) => {
  const fields = (shared: string, more: { 5?: string; 6?: string }) =>
    `${shared} ${more[on.admin.server.generation] ?? ''}`.trim().split(' ').sort()

  it.for(lists)('%s', async ([path, shared, more], { skip }) => {
    const reply = await on.admin.must('GET', `${path}?pageSize=1`)
    const [row] = reply.rows ?? reply.data.rows ?? reply.data
    skip(!row, 'the server has no such record yet')
    expect(Object.keys(row).sort()).toEqual(fields(shared, more))
  })

  it('the profile', async () => {
    const { user, roleGroup } = await on.admin.data('/system/user/profile')
    expect(Object.keys(user).sort()).toEqual(fields(profile, person))
    expect(roleGroup).toBe('超级管理员')
  })

  it('the login log', async () => {
    const newest = async () =>
      (await on.admin.rows(`${on.admin.loginLog}/list?pageSize=1&status=0&userName=${adminName}`))[0]
    await expect.poll(newest).toMatchObject({ msg: '登录成功', loginTime: dateTime })
    expect(Object.keys(await newest()).sort()).toEqual(
      fields(`infoId userName status msg ${origin}`, { 5: 'tenantId' }),
    )
  })

  it('the online list is never paged, and holds live tokens', async () => {
    const rows = await on.admin.rows(`/monitor/online/list?userName=${adminName}&pageSize=0`)
    expect(rows).toContainEqual(
      expect.objectContaining({ tokenId: on.admin.token, loginTime: expect.any(Number) }),
    )
  })

  it('the department tree has no children on a leaf', async () => {
    let [node] = await on.admin.data('/system/user/deptTree')
    while (node.children) node = node.children[0]
    expect(Object.keys(node).sort()).toEqual(['disabled', 'id', 'label', 'parentId', 'weight'])
  })

  it('the department tree is also served under posts', async () => {
    const root = 'deptTree?parentId=0'
    expect(await on.admin.data(`/system/post/${root}`)).toEqual(await on.admin.data(`/system/user/${root}`))
  })

  it('a user with no id is only the roles on offer', async () => {
    const { roles, ...rest } = await on.admin.data('/system/user/')
    expect(rest).toEqual({ user: null, roleIds: null, postIds: null, posts: null })
    expect(new Set(roles.map(({ superAdmin }) => superAdmin))).toEqual(new Set([false]))
  })

  it('a role’s checked menus leave out their parents, and the tree has no permissions', async () => {
    const { roleId } = await on.records.role('4')
    const { checkedKeys, menus } = await on.admin.data(`/system/menu/roleMenuTreeselect/${roleId}`)
    const checked = (await on.admin.data('/system/menu/list')).filter(({ menuId }) =>
      checkedKeys.includes(menuId),
    )
    expect(checked.map(({ perms }) => perms)).toContain('system:user:query')
    expect(checked.map(({ perms }) => perms)).not.toContain('system:user:list')
    expect(JSON.stringify(menus)).not.toContain('perms')
  })

  it('dictionaries and settings are empty for an unknown key', async () => {
    const sexes = await on.admin.data(`/system/dict/data/type/sys_user_${on.admin.sex}`)
    expect(sexes.map(({ dictValue, dictLabel }) => dictValue + dictLabel)).toEqual(['0男', '1女', '2未知'])
    expect(await on.admin.data('/system/dict/data/type/nothing')).toEqual([])
    expect(await on.admin.data('/system/config/configKey/nothing')).toBe('')
  })

  it('the OpenAPI document needs no token, and names permissions only in prose', async () => {
    const { paths, components } = await on.anonymous.get('/v3/api-docs/1.演示模块')
    const { description, parameters } = paths['/demo/demo/list'].get
    expect(description).toMatch(/访问权限.*权限校验.*`demo:demo:list`/s)
    expect(parameters.map(({ schema }) => schema.$ref)).toEqual(
      ['TestDemoBo', 'PageQuery'].map((name) => `#/components/schemas/${name}`),
    )
    expect(components.schemas.TestDemoBo.properties.id).toMatchObject({ type: 'integer', format: 'int64' })
    expect(components.schemas.TestDemoBo.required).toContain('id')
    expect((await on.anonymous.get('/v3/api-docs/swagger-config')).code).toBe(500)
  })
})
