import { phrase } from '@shared/phrase'
import { defineStrings } from '../i18n'

export const useStrings = defineStrings('attachments', {
  attach: phrase('添加文档或图片', 'Attach documents or images'),
  reading: phrase('正在读取附件', 'Reading the attachment'),
})
