import { randomBytes } from 'node:crypto'
import type { Tenant } from '../../company/company'
import { defaultTenantId } from '../../company/ids'
import { hashPassword } from '../../company/password'
import { serverTime } from '../../company/time'
import { createCaptcha } from '../captcha'
import type { Dialect } from '../dialect'
import type { OpenCall, OpenEndpoint } from '../endpoint'
import { same } from '../lists'
import { crash, ok, refuse, type Reply } from '../reply'
import { clientId, tokenLifeSeconds } from '../sessions'
import { lockKey } from '../state'

const allowedAttempts = 5
const greetingDelayMs = 5000

export function authEndpoints(dialect: Dialect): OpenEndpoint[] {
  const tenantList: OpenEndpoint = { route: 'GET /auth/tenant/list', open: true, handle: listTenants }
  return [
    ...(dialect.hasTenants ? [tenantList] : []),
    { route: 'GET /auth/code', open: true, handle: issueCaptcha },
    { route: 'POST /auth/login', open: true, encrypted: true, handle: signIn },
    { route: 'POST /auth/logout', open: true, handle: signOut },
  ]
}

function limitRate({ state, translate }: OpenCall, key: string, perMinute: number): void {
  const calls = state.callsThisMinute.get(key)
  if (!calls) state.callsThisMinute.set(key, { count: 1 })
  else if (++calls.count > perMinute) refuse(translate('tooFrequent'))
}

function listTenants(call: OpenCall): Reply {
  limitRate(call, 'tenants', 20)
  const voList = call.company.tenants.map(({ tenantId, companyName }) => ({
    tenantId,
    companyName,
    domain: null,
  }))
  return ok({ tenantEnabled: true, voList })
}

function issueCaptcha(call: OpenCall): Reply {
  const { captchas } = call.state
  if (!captchas) return ok({ captchaEnabled: false, uuid: null, img: null })
  limitRate(call, 'captcha', 10)
  const uuid = randomBytes(16).toString('hex')
  const { answer, image } = createCaptcha()
  captchas.set(uuid, answer)
  return ok({ captchaEnabled: true, uuid, img: image })
}

function signIn(call: OpenCall): Reply {
  const { body, state, translate } = call
  checkClient(call)
  const tenant = chosenTenant(call)
  const userName = body.text('username') ?? ''
  const password = body.text('password') ?? ''
  if (userName.length < 2 || userName.length > 30) refuse(translate('userNameLength'))
  if (password.length < 5 || password.length > 30) refuse(translate('passwordLength'))
  spendCaptcha(call)

  const user =
    tenant.users.find((user) => same(user.userName, userName)) ?? refuse(translate('userUnknown', userName))
  if (user.status === '1') refuse(translate('userDisabled', userName))
  checkPassword(call, tenant, userName, user.passwordHash === hashPassword(user.userId, password))
  if (!call.userAgent) crash()

  logSignIn(call, tenant, userName, '0', translate('signedIn'))
  const { token } = state.sessions.open(call.company, tenant, user)
  const greeting = {
    text: '您好，欢迎登录 RuoYi-Vue-Plus 后台管理系统',
    type: 'message',
    source: 'backend',
  } as const
  setTimeout(() => state.push.send(greeting, [user.userId]), greetingDelayMs).unref()
  return ok({
    access_token: token,
    refresh_token: null,
    expire_in: tokenLifeSeconds,
    refresh_expire_in: null,
    client_id: clientId,
    scope: null,
    openid: null,
  })
}

function checkClient({ body, translate }: OpenCall): void {
  const client = body.text('clientId') || refuse(translate('clientIdBlank'))
  const grantType = body.text('grantType') || refuse(translate('grantTypeBlank'))
  if (client !== clientId || grantType !== 'password') refuse(translate('grantTypeWrong'))
}

function chosenTenant({ body, company, dialect, translate }: OpenCall): Tenant {
  const id = dialect.hasTenants ? body.text('tenantId') || refuse(translate('tenantBlank')) : defaultTenantId
  return company.tenants.find(({ tenantId }) => tenantId === id) ?? refuse(translate('tenantUnknown'))
}

function spendCaptcha({ body, state: { captchas }, translate }: OpenCall): void {
  if (!captchas) return
  const uuid = body.text('uuid') ?? ''
  const answer = captchas.get(uuid) ?? refuse(translate('captchaExpired'))
  captchas.delete(uuid)
  if (body.text('code') !== answer) refuse(translate('captchaWrong'))
}

function checkPassword(call: OpenCall, tenant: Tenant, userName: string, isRight: boolean): void {
  const { wrongPasswords } = call.state
  const key = lockKey(tenant.tenantId, userName)
  let wrong = wrongPasswords.get(key) ?? 0
  if (wrong < allowedAttempts) {
    if (isRight) return wrongPasswords.delete(key)
    wrongPasswords.set(key, ++wrong)
  }
  const message = wrong < allowedAttempts ? call.translate('passwordWrong', wrong) : call.translate('locked')
  logSignIn(call, tenant, userName, '1', message)
  refuse(message)
}

function logSignIn(
  { state }: OpenCall,
  { tenantId }: Tenant,
  userName: string,
  status: string,
  msg: string,
): void {
  const infoId = `${Date.now()}${String(state.signIns.length).padStart(6, '0')}`
  const origin = { ipaddr: '127.0.0.1', browser: 'Unknown', os: 'Unknown' }
  state.signIns.push({ ...origin, infoId, tenantId, userName, status, msg, loginTime: serverTime() })
}

function signOut({ state, token }: OpenCall): Reply {
  state.sessions.end((session) => session.token === token)
  return ok(null, '退出成功')
}
