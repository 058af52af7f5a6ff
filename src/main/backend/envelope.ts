import { z } from 'zod'
import { phrase, type Phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import { outcomeUnknown } from '../tools/outcome'

/** Every answer of the API, errors too. In 5.x a page has `rows` and `total` in place of `data`. */
const envelopeSchema = z.object({
  code: z.int(),
  msg: z.string().nullish(),
  data: z.unknown().optional(),
  rows: z.unknown().optional(),
  total: z.unknown().optional(),
})

export interface Envelope {
  readonly code: number
  readonly message: string
  readonly data: unknown
}

const idField = /^(id|leader|approver|createBy|updateBy|createDept|dictCode|checkedKeys)$|[a-z]Ids?$/

/** The server writes small ids as numbers and large ones as strings, even within one list. */
function idsAsStrings(key: string, value: unknown): unknown {
  if (!idField.test(key)) return value
  const asString = (id: unknown): unknown => (typeof id === 'number' ? String(id) : id)
  return Array.isArray(value) ? value.map(asString) : asString(value)
}

/** Null for a body that is not the API's. */
export function parseEnvelope(body: string): Envelope | null {
  try {
    const { code, msg, data, rows, total } = envelopeSchema.parse(JSON.parse(body, idsAsStrings))
    return { code, message: msg ?? `code ${code}`, data: rows ? { rows, total } : (data ?? null) }
  } catch {
    return null
  }
}

export function signInRequired(): Problem {
  return new Problem(
    'sign_in_required',
    phrase(
      '登录已失效，没有做任何更改。请在窗口中重新登录后继续。',
      'Your sign-in has ended, and nothing was changed. Sign in again in the window to go on.',
    ),
  )
}

export function unknownOutcome(cause: Phrase): Problem {
  const { code, message } = outcomeUnknown(cause)
  return new Problem(code, message)
}

/** The `data` of a success. Anything else is thrown. */
export function dataOf({ code, message, data }: Envelope): unknown {
  if (code === 200) return data
  if (code === 401) throw signInRequired()
  if (code === 403) {
    throw new Problem(
      'no_permission',
      phrase(
        `后台拒绝了这项操作：${message}。新授予的权限在重新登录后生效。`,
        `Your account may not do this (${message}). Ask an administrator; a new permission counts from your next sign-in.`,
      ),
    )
  }
  if (code === 404) {
    throw new Problem(
      'not_found',
      phrase(
        `这个后台没有此功能（${message}），可能未安装相应模块。请联系管理员。`,
        `This backend has no such function (${message}). Ask an administrator whether its module is installed.`,
      ),
    )
  }
  // The server says this only while an identical request has succeeded or is still running.
  if (message.includes('不允许重复提交')) {
    throw unknownOutcome(phrase('后台刚刚收到过相同的请求。', 'The backend had just had the same request.'))
  }
  throw new Problem('refused', phrase(`后台拒绝了请求：${message}`, `The backend refused: ${message}`))
}

/** For the few answers that the client itself depends on. */
export function expectShape<Schema extends z.ZodType>(
  schema: Schema,
  data: unknown,
  path: string,
): z.output<Schema> {
  const parsed = schema.safeParse(data)
  if (parsed.success) return parsed.data
  throw new Problem(
    'unreachable',
    phrase(
      `后台对 ${path} 的答复与 RuoYi-Vue-Plus 5.x 和 6.x 不符。请向管理员确认地址和版本。`,
      `The backend’s answer to ${path} is not that of RuoYi-Vue-Plus 5.x or 6.x. Check its address and version with an administrator.`,
    ),
    { cause: parsed.error },
  )
}
