import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Host } from '../host'

/** Any other scheme could start a program or reach a file share. */
export async function openLink(host: Pick<Host, 'openExternal'>, address: string): Promise<void> {
  const url = URL.canParse(address) ? new URL(address) : null
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') {
    throw new Problem(
      'unsafe_link',
      phrase('只能打开 http 和 https 链接。', 'Only http and https links are opened.'),
    )
  }
  await host.openExternal(url)
}
