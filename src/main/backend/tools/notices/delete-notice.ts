import { phrase } from '@shared/phrase'
import { previewDeletion } from '../kit/changes'
import { backendWrite } from '../kit/declare'
import { readBackDeleted } from '../kit/read-back'
import { noticeId, noticeKind, notices } from './notice'

export const deleteNotice = backendWrite({
  name: 'delete_notice',
  title: phrase('删除通知公告', 'Delete a notice'),
  description: 'Deletes a notice for good. To keep it but take it down, close it with update_notice.',
  keywords: '删除 撤下 通知 公告 remove withdraw announcement',
  access: { permissions: ['system:notice:remove'] },
  cache: { topics: ['notice'] },
  arguments: { notice_id: noticeId },
  prepare: async ({ notice_id }, backend) => ({
    preview: previewDeletion(noticeKind, await notices.get(backend, notice_id)),
    write: { method: 'DELETE', path: `/system/notice/${notice_id}` },
  }),
  readBack: async ({ notice_id }, backend) =>
    readBackDeleted(noticeKind, await notices.find(backend, notice_id), backend),
})
