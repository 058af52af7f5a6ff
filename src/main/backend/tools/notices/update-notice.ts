import { phrase } from '@shared/phrase'
import { changedOnly, effects, inverseUpdate, previewUpdate } from '../kit/changes'
import { backendWrite } from '../kit/declare'
import { readBackSaved } from '../kit/read-back'
import { stored } from '../kit/record-kind'
import { noticeArguments, noticeId, notices, noticeWithText } from './notice'
import { textToHtml } from './text-to-html'

export const updateNotice = backendWrite({
  name: 'update_notice',
  title: phrase('修改通知公告', 'Edit a notice'),
  description:
    'Changes the given fields of a notice, or closes it. New content replaces the whole text. Nobody is notified.',
  keywords: '修改 编辑 关闭 通知 公告 edit change close announcement',
  access: { permissions: ['system:notice:edit'] },
  cache: { topics: ['notice'] },
  arguments: {
    notice_id: noticeId,
    ...noticeArguments,
    notice_title: noticeArguments.notice_title.optional(),
    notice_content: noticeArguments.notice_content.optional(),
  },
  async prepare(args, backend) {
    const [noticeKind, { htmlToText }] = await Promise.all([noticeWithText(), import('./html-to-text')])
    const before = await notices.get(backend, args.notice_id)
    const patch = changedOnly(before, stored(noticeKind, args))
    const old = before.noticeContent ?? ''
    const losesFormatting = !!patch.noticeContent && old.includes('<') && textToHtml(htmlToText(old)) !== old
    const told = effects(
      losesFormatting &&
        phrase(
          '新内容是纯文本，原有的排版、链接和图片会丢失。',
          'The new content is plain text, so the present formatting, links and pictures are lost.',
        ),
    )
    return {
      preview: previewUpdate(noticeKind, before, { ...before, ...patch }, told),
      write: {
        method: 'PUT',
        path: '/system/notice',
        body: { noticeId: before.noticeId, noticeTitle: before.noticeTitle, ...patch },
      },
      undo: losesFormatting
        ? undefined
        : inverseUpdate(
            { tool: 'update_notice', arguments: { notice_id: args.notice_id } },
            noticeKind,
            before,
            patch,
            backend,
          ),
    }
  },
  readBack: async (args, backend) =>
    readBackSaved(await noticeWithText(), await notices.find(backend, args.notice_id), args, backend),
})
