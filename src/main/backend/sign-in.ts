import { z } from 'zod'
import type { Credentials, ServerSettings } from '@shared/contract/accounts'
import { phrase } from '@shared/phrase'
import { isProblem, Problem } from '@shared/problem'
import type { Fetch } from '../host'
import { defaultTenantId, type Session } from './account'
import { dialects, permissionFromServer } from './dialect'
import { dataOf, expectShape, type Envelope } from './envelope'
import { exchange, type Bearer } from './exchange'
import { findServer } from './find-server'
import { knownRefusal } from './sign-in-refusal'

const stockClientId = 'e5cd7e4891bf95d1d19206ce24a7b32e'
const loginPath = '/auth/login'
export const whoAmIPath = '/system/user/getInfo'

const tokenSchema = z.object({ access_token: z.string().min(1) })
const whoAmISchema = z.object({
  user: z.object({
    userId: z.string(),
    userName: z.string(),
    nickName: z.string().nullish(),
    deptId: z.string().nullish(),
    deptName: z.string().nullish(),
  }),
  permissions: z.array(z.string()),
  roles: z.array(z.string()),
})

export function bearerOf({ clientId }: ServerSettings, token: string): Bearer {
  return { token, clientId: clientId ?? stockClientId }
}

function wasRead({ code, message }: Envelope): boolean {
  return code === 200 || knownRefusal(message) !== null
}

/**
 * No endpoint tells whether encryption is on, but only with it off is an empty, plain login read at all.
 * The stock keys are public and protect nothing, so only a company's own key is reason to stop here.
 */
async function logIn(
  fetch: Fetch,
  server: ServerSettings,
  stockKey: string,
  login: object,
): Promise<{ answer: Envelope; encrypts: boolean }> {
  const post = (body: object, publicKey?: string): Promise<Envelope> =>
    exchange(fetch, { address: server.address, method: 'POST', path: loginPath, body, publicKey })

  const encrypted = post(login, server.publicKey ?? stockKey)
  // A server that takes the ciphertext for JSON fails in a way of its own, such as an empty HTTP 500.
  const explained = await encrypted.then(wasRead, (error: unknown) => !isProblem(error, 'unreachable'))
  const readsPlainText = !explained && (await post({}).then(wasRead, () => false))
  if (!readsPlainText) return { answer: await encrypted, encrypts: true }
  if (!server.publicKey) return { answer: await post(login), encrypts: false }
  throw new Problem(
    'encryption_off',
    phrase(
      '这个后台关闭了请求加密，而你设置了加密公钥，所以没有以明文发送密码。请清空加密公钥，或请管理员打开 api-decrypt.enabled。',
      'This backend has request encryption switched off. As an encryption key is set, the password was not sent in the clear. Clear the key, or ask an administrator to switch api-decrypt.enabled on.',
    ),
  )
}

/** Tries the password once: each wrong attempt counts towards a lock-out. */
export async function signIn(
  fetch: Fetch,
  settings: ServerSettings,
  credentials: Credentials,
): Promise<Session> {
  const { address, generation, tenants } = await findServer(fetch, settings.address)
  const server = { ...settings, address }
  const dialect = dialects[generation]
  const tenantId = tenants?.length === 0 ? null : (credentials.tenantId ?? defaultTenantId)

  const { answer, encrypts } = await logIn(fetch, server, dialect.stockPublicKey, {
    clientId: server.clientId ?? stockClientId,
    grantType: 'password',
    tenantId: tenantId ?? undefined,
    username: credentials.userName,
    password: credentials.password,
    uuid: credentials.captcha?.id,
    code: credentials.captcha?.answer,
  })
  const refusal = answer.code === 200 ? null : knownRefusal(answer.message)
  if (refusal) throw refusal
  const token = expectShape(tokenSchema, dataOf(answer), loginPath).access_token

  const whoAmI = await exchange(fetch, { address, path: whoAmIPath, bearer: bearerOf(server, token) })
  const { user, permissions, roles } = expectShape(whoAmISchema, dataOf(whoAmI), whoAmIPath)
  const profile = {
    userId: user.userId,
    userName: user.userName,
    nickName: user.nickName ?? user.userName,
    deptId: user.deptId ?? null,
    deptName: user.deptName ?? null,
    tenantId,
    tenantName: tenants?.find(({ id }) => id === tenantId)?.name ?? null,
  }
  const grants = { roles, permissions: permissions.map((held) => permissionFromServer(dialect, held)) }
  return { token, account: { server, generation, encrypts, profile, grants } }
}

/** Never fails: a token that the server cannot be told about dies when it has been idle. */
export async function endToken(fetch: Fetch, server: ServerSettings, token: string): Promise<void> {
  const request = {
    address: server.address,
    path: '/auth/logout',
    bearer: bearerOf(server, token),
    timeoutMs: 3000,
  }
  await exchange(fetch, { ...request, method: 'POST' }).catch(() => undefined)
}
