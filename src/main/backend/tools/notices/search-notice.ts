import { phrase } from '@shared/phrase'
import { keyword } from '../kit/arguments'
import { period, within } from '../kit/dates'
import { backendRead } from '../kit/declare'
import { listResult, paging, readPageOf } from '../kit/lists'
import { fitting, mentions, searchResult } from '../kit/search'
import { newestFirst, noticeArguments, noticeKind, noticeList, type Notice } from './notice'

const { notice_type, status } = noticeArguments

export const searchNotice = backendRead({
  name: 'search_notice',
  title: phrase('查找通知公告', 'Search notices'),
  description: 'Lists notices and announcements, newest first, without their text. Dates are ISO 8601.',
  keywords: '通知 公告 最新 消息 查询 announcement bulletin news latest',
  access: { permissions: ['system:notice:list'] },
  cache: { topics: ['notice'] },
  arguments: { keyword: keyword('Part of the title'), notice_type, status, ...period, ...paging },
  async run(args, backend) {
    if (![args.keyword, args.notice_type, args.status, args.from, args.to].some(Boolean)) {
      const order = { orderByColumn: 'createTime,noticeId', isAsc: 'desc' }
      return listResult(noticeKind, await readPageOf<Notice>(backend, noticeList, order, args), args, backend)
    }
    // The backend cannot filter notices by status or date.
    const isInPeriod = within(args, backend.timeZone)
    const found = (await backend.readAll<Notice>(noticeList, { noticeTitle: args.keyword }))
      .filter(fitting(noticeKind, args))
      .filter((notice) => mentions([notice.noticeTitle], args.keyword) && isInPeriod(notice.createTime))
    return searchResult(noticeKind, found.sort(newestFirst), (notice) => [notice.noticeTitle], args, backend)
  },
})
