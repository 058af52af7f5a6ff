import { phrase } from '@shared/phrase'
import { argument } from '@main/tools/define-tool'
import { id, labels, line } from '../kit/arguments'
import { codes } from '../kit/codes'
import { coded, identifier, plain, remarkField, time } from '../kit/fields'
import { Lookup, oneByOne } from '../kit/lookup'
import type { RecordKind } from '../kit/record-kind'
import { textToHtml } from './text-to-html'

export interface Notice {
  readonly noticeId: string
  readonly noticeTitle: string
  readonly noticeType: string
  readonly noticeContent: string | null
  readonly status: string
  readonly remark: string | null
  readonly createByName: string | null
  readonly createTime: string | null
}

const noticeTypes = codes({
  notification: ['1', '通知', 'Notification'],
  announcement: ['2', '公告', 'Announcement'],
})
const noticeStatuses = codes({ enabled: ['0', '正常', 'Open'], disabled: ['1', '关闭', 'Closed'] })

const fields = {
  notice_id: identifier('noticeId'),
  notice_title: plain('noticeTitle', phrase('标题', 'Title')),
  notice_type: coded('noticeType', phrase('类型', 'Type'), noticeTypes),
  status: coded('status', labels.status, noticeStatuses),
  notice_content: plain('noticeContent', phrase('内容', 'Content'), {
    detail: true,
    format: 'html',
    tell: () => undefined,
    store: textToHtml,
  }),
  remark: remarkField,
  created_by: plain('createByName', phrase('发布人', 'Published by')),
  create_time: time('createTime', phrase('发布时间', 'Published')),
}

export const noticeKind: RecordKind<Partial<Notice>> = { title: (notice) => notice.noticeTitle ?? '', fields }

/** Also gives the model a notice's content, as text. The HTML parser is loaded only when that is wanted. */
export async function noticeWithText(): Promise<RecordKind<Partial<Notice>>> {
  const { htmlToText } = await import('./html-to-text')
  return {
    ...noticeKind,
    fields: { ...fields, notice_content: { ...fields.notice_content, tell: htmlToText } },
  }
}

export const noticeId = id(phrase('通知公告', 'Notice'))
export const noticeArguments = {
  notice_title: line(fields.notice_title.label, 50).refine((title) => !/<.*>/s.test(title), {
    error: 'The backend refuses <…> in a title: use the full-width ＜ and ＞',
  }),
  notice_content: line(
    fields.notice_content.label,
    20_000,
    'Plain text; HTML and Markdown are shown as typed',
  ),
  notice_type: argument(noticeTypes.schema, fields.notice_type.label, {
    description: 'notification is 通知, announcement is 公告',
  }).optional(),
  status: argument(noticeStatuses.schema, labels.status).optional(),
}

export const noticeList = '/system/notice/list'

export const notices = new Lookup<Notice>({
  noun: phrase('通知公告', 'notice'),
  searchTool: 'search_notice',
  reference: (notice) => ({ id: notice.noticeId, name: notice.noticeTitle }),
  sources: {
    'system:notice:query': oneByOne((backend, id) => backend.read<Notice | null>(`/system/notice/${id}`)),
    'system:notice:list': (backend) => backend.readAll(noticeList),
  },
})

export function newestFirst(one: Notice, other: Notice): number {
  const byTime = (other.createTime ?? '').localeCompare(one.createTime ?? '')
  return byTime || Number(BigInt(other.noticeId) - BigInt(one.noticeId))
}
