import { z } from 'zod'
import { serverSettingsSchema, type Credentials, type ServerSettings } from '@shared/contract/accounts'
import type { Identity } from '@shared/identity'
import { phrase } from '@shared/phrase'
import { isProblem, Problem } from '@shared/problem'
import type { Foundation } from '../foundation'
import { parseOrRefuse } from '../validation'
import { backendIdentity, type Session } from './account'
import { tenantFor } from './managed'
import { endToken } from './sign-in'

/** The account that the environment names. */
export interface NamedAccount {
  readonly identity: Identity
  /** Without one, it stands for the saved account of that name. */
  readonly hasPassword: boolean
  signIn(): Promise<Session>
}

const variablesSchema = z.object({
  DESKHAND_PUBLIC_KEY: serverSettingsSchema.shape.publicKey,
  DESKHAND_CLIENT_ID: serverSettingsSchema.shape.clientId,
  DESKHAND_TIME_ZONE: serverSettingsSchema.shape.timeZone,
})

function missing(variable: string): Problem {
  return new Problem(
    'incomplete_account',
    phrase(
      `环境变量指定了账号，但缺少 ${variable}。请设置它；或清除 DESKHAND_BACKEND_URL 和 DESKHAND_USERNAME，改用窗口中登录的账号。`,
      `The environment names an account, but ${variable} is not set. Set it, or unset DESKHAND_BACKEND_URL and DESKHAND_USERNAME to act as the account that the window is signed in to.`,
    ),
  )
}

function captchaRequired(): Problem {
  return new Problem(
    'captcha_required',
    phrase(
      '这个后台登录时需要验证码，命令无法作答。请在窗口中登录并清除 DESKHAND_PASSWORD，命令就会使用那次登录。',
      'This backend asks for a captcha, which a command cannot answer. Sign in in the window and unset DESKHAND_PASSWORD: commands then use that sign-in.',
    ),
  )
}

function misspelt(userName: string): Problem {
  return new Problem(
    'wrong_user',
    phrase(
      `后台把这个账号写作 ${userName}。请把 DESKHAND_USERNAME 改成完全相同的写法。`,
      `The backend spells this account ${userName}. Set DESKHAND_USERNAME to exactly that.`,
    ),
  )
}

/** A half-named account fails when it is used, rather than letting a command act as somebody else. */
export function namedAccount(
  { host, policy, secrets, fetch }: Pick<Foundation, 'host' | 'policy' | 'secrets' | 'fetch'>,
  signIn: (server: ServerSettings, credentials: Credentials) => Promise<Session>,
): NamedAccount | null {
  const env = Object.fromEntries(Object.entries(host.env).filter(([, value]) => value))
  const { DESKHAND_USERNAME: userName, DESKHAND_PASSWORD: password } = env
  if (!userName && (host.hasWindow || !env.DESKHAND_BACKEND_URL)) return null
  if (password) secrets.conceal(password)

  const address = env.DESKHAND_BACKEND_URL ?? policy.backend?.url ?? ''
  const tenantId = tenantFor(policy.backend, address, env.DESKHAND_TENANT)
  return {
    identity: backendIdentity(address, { tenantId, userName: userName ?? '' }),
    hasPassword: password !== undefined,
    async signIn() {
      if (!address) throw missing('DESKHAND_BACKEND_URL')
      if (!userName) throw missing('DESKHAND_USERNAME')
      if (!password) throw missing('DESKHAND_PASSWORD')
      const {
        DESKHAND_PUBLIC_KEY: publicKey,
        DESKHAND_CLIENT_ID: clientId,
        DESKHAND_TIME_ZONE: timeZone,
      } = parseOrRefuse(variablesSchema, env, 'bad_input')
      const session = await signIn(
        { address, publicKey, clientId, timeZone },
        { tenantId, userName, password },
      ).catch((error: unknown) =>
        Promise.reject(isProblem(error, 'wrong_captcha') ? captchaRequired() : error),
      )
      // The backend ignores case, and another spelling would be another identity, without the person's rules or quota.
      const { profile, server } = session.account
      if (profile.userName === userName) return session
      await endToken(fetch, server, session.token)
      throw misspelt(profile.userName)
    },
  }
}
