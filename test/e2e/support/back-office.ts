import { createServer, request } from 'node:http'
import { onTestFinished } from 'vitest'
import { startStandIn } from '@main/demo/stand-in/server'
import { memoryStorage } from '../../support/memory-storage'
import { listen } from '../../support/loopback'

/** A stand-in outside the app's process, behind a relay that counts the notices which reach it. */
export async function startBackOffice() {
  const standIn = await startStandIn({ storage: memoryStorage() })
  onTestFinished(standIn.close)
  /** `hold` keeps the answer back, and `drop` cuts the connection in its place. */
  const notices = { received: 0, answer: 'send' as 'send' | 'hold' | 'drop' }
  const tokens = new Set<string>()

  const relay = createServer((incoming, outgoing) => {
    const { method, headers, url } = incoming
    if (headers.authorization) tokens.add(headers.authorization.replace('Bearer ', ''))
    const isNewNotice = method === 'POST' && url === '/system/notice'
    incoming
      .pipe(request(`${standIn.url}${url}`, { method, headers }))
      .on('error', () => outgoing.destroy())
      .on('response', (answer) => {
        if (isNewNotice) notices.received++
        if (isNewNotice && notices.answer === 'drop') outgoing.destroy()
        else if (isNewNotice && notices.answer === 'hold') answer.resume()
        else
          answer
            .on('error', () => outgoing.destroy())
            .pipe(outgoing.writeHead(answer.statusCode, answer.headers))
      })
  })
  const url = `http://127.0.0.1:${await listen(relay)}`
  const env = {
    DESKHAND_BACKEND_URL: url,
    DESKHAND_PUBLIC_KEY: standIn.publicKey,
    DESKHAND_USERNAME: 'admin',
    DESKHAND_PASSWORD: 'admin123',
  }
  return { ...standIn, url, env, notices, tokens }
}

export const notice = { notice_title: '机房停电', notice_content: '周五 18:00 机房停电', notice_type: '2' }
