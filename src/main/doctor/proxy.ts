import { once } from 'node:events'
import { connect } from 'node:net'
import type { Environment } from '../host'
import { finding, type Finding } from './finding'

const waitMs = 5000

/** Whether it passes requests on is for the checks of the backend and the model to show. */
export async function checkProxy(setting: string | null, env: Environment): Promise<Finding> {
  const written = setting || env.https_proxy || env.HTTPS_PROXY || env.http_proxy || env.HTTP_PROXY
  if (!written) {
    return finding(
      'skipped',
      '没有设置代理。桌面版会跟随系统代理。',
      'No proxy is set. The desktop app follows the system’s.',
    )
  }
  const address = written.includes('://') ? written : `http://${written}`
  // The text is never shown, since it may hold a password.
  if (!/^https?:/i.test(address) || !URL.canParse(address)) {
    return finding(
      'failed',
      'HTTPS_PROXY 或 HTTP_PROXY 不是 http 或 https 代理地址。请改成 http://主机:端口 的形式。',
      'HTTPS_PROXY or HTTP_PROXY is not the address of an http or https proxy. Write it as http://HOST:PORT.',
    )
  }
  const { host, hostname, port, protocol } = new URL(address)
  const socket = connect(Number(port || (protocol === 'https:' ? 443 : 80)), hostname.replace(/^\[|\]$/g, ''))
  try {
    await once(socket, 'connect', { signal: AbortSignal.timeout(waitMs) })
    return finding('ok', `代理 ${host} 接受连接。`, `The proxy ${host} takes connections.`)
  } catch (error) {
    const { name, code } = error as NodeJS.ErrnoException
    const cause = name === 'AbortError' ? 'ETIMEDOUT' : code
    return finding(
      'failed',
      `无法连接代理 ${host}（${cause}）。请检查网络设置或 HTTPS_PROXY。`,
      `The proxy ${host} cannot be reached (${cause}). Check the network settings or HTTPS_PROXY.`,
    )
  } finally {
    socket.destroy()
  }
}
