import { phrase } from '@shared/phrase'
import type { Backend } from '../../backend'
import { effects, previewCreation } from '../kit/changes'
import { backendWrite } from '../kit/declare'
import { holds } from '../kit/lookup'
import { readBackSaved } from '../kit/read-back'
import { stored } from '../kit/record-kind'
import { newestFirst, noticeArguments, noticeKind, noticeList, noticeWithText, type Notice } from './notice'

const defaults = { notice_type: 'announcement', status: 'enabled' }

const canUndo = (backend: Backend): boolean => holds(backend, 'system:notice:list', 'system:notice:remove')

/** The person's own notices with this title, newest first. */
async function myNotices(backend: Backend, title: string): Promise<Notice[]> {
  const query = { createByName: backend.profile.userName, noticeTitle: title.split('\\')[0] }
  const mine = await backend.readAll<Notice>(noticeList, query)
  return mine.filter(({ noticeTitle }) => noticeTitle === title).sort(newestFirst)
}

export const createNotice = backendWrite({
  name: 'create_notice',
  title: phrase('发布通知公告', 'Publish a notice'),
  description:
    'Publishes a notice to the whole company, as an announcement unless a type is given. There are no drafts and no chosen readers.',
  keywords: '发布 发 通知 公告 全员 新增 announce post send broadcast everyone',
  access: { permissions: ['system:notice:add'] },
  cache: { topics: ['notice'] },
  arguments: noticeArguments,
  async prepare(args, backend) {
    const body = stored(noticeKind, { ...defaults, ...args })
    const namesakes = holds(backend, 'system:notice:list') ? await myNotices(backend, args.notice_title) : []
    const [earlier] = namesakes
    const told = effects(
      phrase(
        '标题会立即推送给所有在线用户，即使状态为关闭；推送无法撤回。',
        'The title is pushed to everyone at once, even if the notice is closed, and cannot be called back.',
      ),
      earlier &&
        phrase(
          `你已于 ${earlier.createTime} 发布过同名的通知公告。`,
          `You already published a notice with this title, at ${earlier.createTime}.`,
        ),
    )
    return {
      preview: {
        ...previewCreation(noticeKind, { ...body, createByName: backend.profile.userName }, told),
        namesakes: namesakes.map(({ noticeId }) => noticeId),
      },
      write: { method: 'POST', path: '/system/notice', body },
      undoneAfterReadBack: canUndo(backend),
    }
  },
  readBack: async (args, backend, preview) =>
    readBackSaved(
      await noticeWithText(),
      (await myNotices(backend, args.notice_title)).find(
        ({ noticeId }) => !preview?.namesakes?.includes(noticeId),
      ),
      { ...defaults, ...args },
      backend,
      ({ noticeId }) => canUndo(backend) && { tool: 'delete_notice', arguments: { notice_id: noticeId } },
    ),
})
