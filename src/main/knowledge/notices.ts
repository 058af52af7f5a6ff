import type { Identity } from '@shared/identity'
import type { OutsideCaller } from '../tools/outside-caller'
import type { Source } from './shelf'

type Read = OutsideCaller['read']

const caller = 'knowledge'

/** Notices are read through the gate, so the account's permissions and the company's policy hold. */
export async function openNotices(
  read: Read,
  identity: Identity,
  signal: AbortSignal,
): Promise<{ id: string; title: string }[]> {
  const request = { tool: 'search_notice', arguments: { status: 'enabled', all_rows: true } }
  const { blocks } = await read(identity, request, caller, signal)
  return blocks
    .flatMap((block) => (block.kind === 'table' ? block.rows : []))
    .map((row) => ({ id: String(row.notice_id), title: String(row.notice_title) }))
}

export async function noticeSource(
  read: Read,
  identity: Identity,
  id: string,
  signal: AbortSignal,
): Promise<Source> {
  const { text } = await read(identity, { tool: 'get_notice', arguments: { notice_id: id } }, caller, signal)
  const notice = JSON.parse(text) as Partial<
    Record<'notice_title' | 'notice_content' | 'create_time', string>
  >
  const name = notice.notice_title ?? id
  const body = [notice.create_time?.slice(0, 10), notice.notice_content].filter(Boolean).join('\n')
  // The byte-order mark leaves no doubt about the encoding.
  return { kind: 'notice', origin: id, name, format: 'text', bytes: Buffer.from(`\ufeff${body}`) }
}
