import { phrase, type Phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'

interface Refusal {
  readonly pattern: RegExp
  readonly code: string
  explain(found: RegExpExecArray): Phrase
}

/** Every refusal has code 500, so only its words tell them apart. */
const refusals: readonly Refusal[] = [
  {
    pattern: /锁定(\d+)分钟/,
    code: 'locked_out',
    explain: ([, minutes]) =>
      phrase(
        `密码错误次数过多，账号已锁定 ${minutes} 分钟，期间正确的密码也会被拒绝。请稍后再试，或请管理员解锁。`,
        `Too many wrong passwords: the account is locked for ${minutes} minutes, even to the right one. Wait, or ask an administrator to unlock it.`,
      ),
  },
  {
    pattern: /密码输入错误(\d+)次/,
    code: 'wrong_password',
    explain: ([, count]) =>
      phrase(
        `密码错误（第 ${count} 次）。请核对后再试，连续输错会锁定账号。`,
        `Wrong password (attempt ${count}). Check it before you try again: several in a row lock the account.`,
      ),
  },
  {
    pattern: /密码长度必须在(\d+)到(\d+)/,
    code: 'wrong_password',
    explain: ([, min, max]) =>
      phrase(
        `密码应为 ${min} 到 ${max} 个字符，请核对。`,
        `A password has ${min} to ${max} characters. Check yours.`,
      ),
  },
  {
    pattern: /验证码/,
    code: 'wrong_captcha',
    explain: () =>
      phrase(
        '验证码错误或已过期。请输入新的验证码。',
        'The captcha was wrong or has expired. Answer the new one.',
      ),
  },
  {
    pattern: /租户/,
    code: 'wrong_tenant',
    explain: ({ input }) =>
      phrase(
        `无法登录这个租户（${input}）。请核对所选的公司或租户编号。`,
        `The tenant is unknown, disabled or expired (${input}). Check the company or tenant id, or ask an administrator.`,
      ),
  },
  {
    pattern: /账号.*不存在|账户长度/,
    code: 'wrong_user',
    explain: () =>
      phrase(
        '账号不存在。请核对用户名和所选的公司。',
        'There is no such account. Check the user name and the company.',
      ),
  },
  {
    pattern: /账号.*已禁用/,
    code: 'account_disabled',
    explain: () => phrase('账号已停用。请联系管理员。', 'The account is disabled. Ask an administrator.'),
  },
  {
    pattern: /认证(权限类型|客户端)/,
    code: 'wrong_client',
    explain: () =>
      phrase(
        '后台不接受这个客户端 ID。请向管理员索取网页端的 VITE_APP_CLIENT_ID，填入登录页的高级设置或 DESKHAND_CLIENT_ID。',
        'The backend does not accept this client id. Ask an administrator for the web front end’s VITE_APP_CLIENT_ID, and enter it in the advanced sign-in settings or as DESKHAND_CLIENT_ID.',
      ),
  },
]

/** Null for a message that is none of the sign-in's own checks. */
export function knownRefusal(message: string): Problem | null {
  for (const { pattern, code, explain } of refusals) {
    const found = pattern.exec(message)
    if (found) return new Problem(code, explain(found))
  }
  return null
}
