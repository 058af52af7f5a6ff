import { z } from 'zod'
import type { Captcha, ServerInfo } from '@shared/contract/accounts'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Fetch } from '../host'
import { apiPrefix, parseAddress } from './address'
import { dataOf, expectShape, type Envelope } from './envelope'
import { exchange } from './exchange'

const tenantsPath = '/auth/tenant/list'
const captchaPath = '/auth/code'
const timeoutMs = 10_000

const tenantsSchema = z.object({
  voList: z.array(z.object({ tenantId: z.string(), companyName: z.string().nullable() })).nullish(),
})
const captchaSchema = z.object({
  captchaEnabled: z.boolean(),
  uuid: z.string().nullish(),
  img: z.base64().nullish(),
})

/** A whole office shares one allowance of these calls, and even a refusal shows that the endpoint is there. */
function isRateLimited({ message }: Envelope): boolean {
  return message.includes('访问过于频繁')
}

/** Only 5.x has tenants. A wrong path lacks them too, so 6.x is confirmed by its captcha endpoint. */
async function inspect(fetch: Fetch, address: string): Promise<ServerInfo> {
  const tenants = await exchange(fetch, { address, path: tenantsPath, timeoutMs })
  if (isRateLimited(tenants)) return { address, generation: 5, tenants: null }
  if (tenants.code === 200) {
    const { voList } = expectShape(tenantsSchema, tenants.data, tenantsPath)
    const listed = (voList ?? []).map(({ tenantId, companyName }) => ({
      id: tenantId,
      name: companyName ?? tenantId,
    }))
    return { address, generation: 5, tenants: listed }
  }

  const captcha = await exchange(fetch, { address, path: captchaPath, timeoutMs })
  if (captcha.code === 200 || isRateLimited(captcha)) {
    return tenants.code === 404
      ? { address, generation: 6, tenants: [] }
      : { address, generation: 5, tenants: null }
  }
  throw new Problem(
    'unreachable',
    phrase(
      `${address} 下没有 RuoYi-Vue-Plus 的登录接口（${captcha.message}）。请检查地址中的路径。`,
      `There is no RuoYi-Vue-Plus sign-in under ${address} (${captcha.message}). Check the path in the address.`,
    ),
  )
}

/** Looks at the address and, as people know the web pages' address better, at the usual place under it. */
export async function findServer(fetch: Fetch, typed: string): Promise<ServerInfo> {
  const address = parseAddress(typed)
  let answered = false
  const watched: Fetch = async (...request) => {
    const response = await fetch(...request)
    answered = true
    return response
  }
  try {
    return await inspect(watched, address)
  } catch (error) {
    if (!answered || address.endsWith(apiPrefix)) throw error
    return inspect(fetch, address + apiPrefix).catch(() => Promise.reject(error))
  }
}

export async function fetchCaptcha(fetch: Fetch, typed: string): Promise<Captcha | null> {
  const answer = await exchange(fetch, { address: parseAddress(typed), path: captchaPath, timeoutMs })
  const { captchaEnabled, uuid, img } = expectShape(captchaSchema, dataOf(answer), captchaPath)
  return captchaEnabled && uuid && img ? { id: uuid, image: `data:image/png;base64,${img}` } : null
}
