import { afterAll, beforeAll, describe, expect } from 'vitest'
import { dialects } from '@main/backend/dialect'
import { startStandIn } from '@main/demo/stand-in/server'
import { clientId } from '@main/demo/stand-in/sessions'
import { memoryStorage } from '../../support/memory-storage'
import { Records } from './records'
import { type Server, Wire } from './wire'

const { env } = process
const realUrl = env.DESKHAND_CONTRACT_URL?.replace(/\/$/, '')

export const adminName = env.DESKHAND_CONTRACT_USERNAME ?? 'admin'
export const adminPassword = env.DESKHAND_CONTRACT_PASSWORD ?? 'admin123'

/** Filled in before the first test. */
export interface Target {
  anonymous: Wire
  admin: Wire
  records: Records
}

async function reach(generation?: 5 | 6): Promise<Server & { close?(): Promise<void> }> {
  if (generation) return { ...(await startStandIn({ storage: memoryStorage(), generation })), generation }
  const { code } = await (await fetch(`${realUrl}/auth/tenant/list`)).json()
  const found = code === 404 ? 6 : 5
  const publicKey = env.DESKHAND_CONTRACT_PUBLIC_KEY ?? dialects[found].stockPublicKey
  return { url: realUrl, generation: found, publicKey, clientId }
}

function onEachServer(subject: string, skip: boolean, define: (target: Target) => void) {
  for (const generation of realUrl ? [undefined] : ([5, 6] as const)) {
    describe.skipIf(skip)(`${subject}, on ${realUrl ?? `the ${generation}.x stand-in`}`, () => {
      const target = {} as Target
      let server: Awaited<ReturnType<typeof reach>>
      beforeAll(async () => {
        server = await reach(generation)
        target.anonymous = new Wire(server)
        target.admin = await target.anonymous.signIn(adminName, adminPassword)
        target.records = new Records(target.admin)
      })
      afterAll(async () => {
        await target.records?.removeAll()
        await target.admin?.send('POST', '/auth/logout')
        await server?.close?.()
      })
      define(target)
    })
  }
}

/** Tests that change no record, and so may run against any server. */
export function reads(subject: string, define: (target: Target) => void) {
  onEachServer(subject, false, define)
}

/** Tests that write. They skip a real server unless it is declared disposable. */
export function writes(subject: string, define: (target: Target) => void) {
  onEachServer(subject, Boolean(realUrl) && env.DESKHAND_CONTRACT_DISPOSABLE !== '1', define)
}

export const refusal = (msg: unknown, code = 500) => ({ code, msg, data: null })
export const done = { code: 200, msg: '操作成功', data: null }
export const forbidden = refusal('没有访问权限，请联系管理员授权', 403)
export const crashed = refusal(expect.stringMatching(/^发生未知异常，请联系管理员( \[错误编号: \d{8}\])?$/))
export const dateTime = expect.stringMatching(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/)
export const unknownId = '999999'
