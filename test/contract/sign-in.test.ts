import { generateKeyPairSync } from 'node:crypto'
import { expect, it } from 'vitest'
import { encryptBody } from '@main/backend/encryption'
import {
  adminName,
  adminPassword,
  crashed,
  done,
  forbidden,
  reads,
  refusal,
  writes,
} from './support/contract'
import { password } from './support/records'
import { Wire } from './support/wire'

reads('signing in', (on) => {
  it('lists tenants in 5.x only', async () => {
    const { code, data } = await on.anonymous.get('/auth/tenant/list')
    expect(code).toBe(on.admin.is5 ? 200 : 404)
    expect(data?.voList[0].tenantId).toBe(on.admin.is5 ? '000000' : undefined)
  })

  it('says that the captcha is off', async () => {
    expect(await on.anonymous.data('/auth/code')).toEqual({ captchaEnabled: false, uuid: null, img: null })
  })

  it('gives a token for seven days, with no way to refresh it', async () => {
    const { data } = await on.anonymous.login(adminName, adminPassword)
    expect(data).toMatchObject({ access_token: expect.stringMatching(/^eyJ/), refresh_token: null })
    expect(data.expire_in).toBeCloseTo(604_800, -1)
  })

  it('refuses a login that is not encrypted as a missing permission', async () => {
    expect(await on.anonymous.login(adminName, adminPassword, {}, { encrypted: false })).toEqual(forbidden)
  })

  it('answers the wrong key with HTTP 500 and no envelope', async () => {
    const other = generateKeyPairSync('rsa', { modulusLength: on.admin.is5 ? 512 : 1024 }).publicKey
    const publicKey = other.export({ type: 'spki', format: 'der' }).toString('base64')
    const response = await new Wire({ ...on.admin.server, publicKey }).fetch(
      'POST',
      '/auth/login',
      {},
      { encrypted: true },
    )
    expect(response.status).toBe(500)
    expect(await response.json()).toMatchObject({ status: 500, error: 'Internal Server Error' })
  })

  it('takes ciphertext in quotes, as axios sends it', async () => {
    const { body, sealedKey } = encryptBody('{"grantType":"password"}', on.admin.server.publicKey)
    const reply = await on.anonymous.send('POST', '/auth/login', `"${body}"`, {
      headers: { 'encrypt-key': sealedKey },
    })
    expect(reply).toEqual(refusal('认证客户端id不能为空'))
  })

  it.each([
    [{ grantType: '' }, '认证权限类型不能为空'],
    [{ clientId: 'unknown' }, '认证权限类型错误'],
    [{ username: 'x' }, '账户长度必须在2到30个字符之间'],
    [{ password: '1234' }, '用户密码长度必须在5到30个字符之间'],
    [{}, '对不起, 您的账号：no-such-user 不存在.'],
  ])('refuses %j with code 500', async (fields, message) => {
    expect(await on.anonymous.login('no-such-user', password, fields)).toEqual(refusal(message))
  })

  it.for([
    ['', '租户编号不能为空'],
    ['999999', '对不起, 您的租户不存在，请联系管理员'],
  ])('checks the tenant "%s" in 5.x, and ignores it in 6.x', async ([tenantId, message]) => {
    const { msg } = await on.anonymous.login(adminName, adminPassword, { tenantId })
    expect(msg).toBe(on.admin.is5 ? message : '操作成功')
  })

  it('translates refusals, though 5.x needs an underscore in the language', async () => {
    const inLanguage = (language: string) =>
      on.anonymous.login('no-such-user', password, {}, { headers: { 'content-language': language } })
    const english = refusal('Sorry, your account: no-such-user does not exist')
    expect(await inLanguage('en_US')).toEqual(english)
    expect(await inLanguage('en-US').catch(String)).toEqual(
      on.admin.is5 ? 'Error: POST /auth/login gave HTTP 500' : english,
    )
  })

  it('crashes on a blank User-Agent', async () => {
    expect(await on.anonymous.login(adminName, adminPassword, {}, { headers: { 'user-agent': '' } })).toEqual(
      crashed,
    )
  })

  it('demands the token, its prefix and the client id', async () => {
    const path = '/system/user/getInfo'
    const message = on.admin.is5 ? '认证失败，无法访问系统资源' : '登录状态异常，请重新登录'
    expect(await on.anonymous.get(path)).toEqual(refusal(message, 401))
    for (const headers of [{ authorization: on.admin.token }, { clientid: 'other' }]) {
      expect(await on.admin.send('GET', path, undefined, { headers })).toEqual(refusal(message, 401))
    }
    expect((await on.anonymous.get(`${path}?Authorization=Bearer ${on.admin.token}`)).code).toBe(200)
  })

  it('signs out one token and leaves the others', async () => {
    const second = await on.anonymous.signIn(adminName, adminPassword)
    expect(await second.send('POST', '/auth/logout')).toEqual({ ...done, msg: '退出成功' })
    expect((await second.get('/system/user/getInfo')).code).toBe(401)
    expect((await second.send('POST', '/auth/logout')).code).toBe(200)
    expect(await on.admin.data('/system/user/getInfo')).toMatchObject({
      permissions: ['*:*:*'],
      roles: ['superadmin'],
    })
  })
})

writes('accounts at sign-in', (on) => {
  it('locks an account at the fifth wrong password, until it is unlocked', async () => {
    const { userName } = await on.records.user()
    for (const count of [1, 2, 3, 4]) {
      expect(await on.anonymous.login(userName, 'wrong-one')).toEqual(refusal(`密码输入错误${count}次`))
    }
    const locked = refusal('密码输入错误5次，账户锁定10分钟')
    expect(await on.anonymous.login(userName, 'wrong-one')).toEqual(locked)
    expect(await on.anonymous.login(userName, password)).toEqual(locked)

    const unlock = `${on.admin.loginLog}/unlock/${userName}`
    expect(await on.admin.get(unlock)).toEqual(done)
    expect(await on.admin.get(unlock)).toEqual(refusal('不允许重复提交，请稍候再试'))
    expect((await on.anonymous.login(userName, password)).code).toBe(200)
  })

  it('refuses a disabled account, but leaves its tokens alive', async () => {
    const { user, wire } = await on.records.person('5')
    await on.admin.must('PUT', '/system/user/changeStatus', { userId: user.userId, status: '1' })
    const disabled = refusal(`对不起，您的账号：${user.userName} 已禁用，请联系管理员`)
    expect(await on.anonymous.login(user.userName, password)).toEqual(disabled)
    expect((await wire.get('/system/user/getInfo')).code).toBe(200)
  })

  it('ignores the case of a user name', async () => {
    const { userName } = await on.records.user()
    expect((await on.anonymous.login(userName.toUpperCase(), password)).code).toBe(200)
  })
})
