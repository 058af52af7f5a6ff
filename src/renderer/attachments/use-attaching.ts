import { useState, type ClipboardEvent } from 'react'
import { maxAttachments, type Attachment } from '@shared/conversation'
import { checkDocument } from '@shared/document'
import { phrase } from '@shared/phrase'
import { Problem, problemData } from '@shared/problem'
import { changeUnsent, readUnsent } from '../conversation/composer-store'
import { request } from '../core'
import { toast, transfer, type NamedFile } from '../ui'
import { readImage } from './read-image'

export interface Attaching {
  /** A message sent now would lack a file that is still being read. */
  busy: boolean
  attach(files: readonly NamedFile[]): Promise<void>
  onPaste(event: ClipboardEvent): void
}

const tooMany = new Problem(
  'too_many',
  phrase(
    `一条消息最多 ${maxAttachments} 个附件，其余的可以加入知识库。`,
    `A message holds at most ${maxAttachments} attachments. Add the rest to the knowledge base.`,
  ),
)

async function read(named: NamedFile): Promise<Attachment> {
  if (named.file.type.startsWith('image/')) return readImage(named)
  checkDocument(named.name, named.file.size)
  return request('attachment.read', { file: await transfer(named) })
}

/** A file goes to the conversation that it was given to, also if the person has moved on meanwhile. */
export function useAttaching(conversationId: string | null): Attaching {
  const [reading, setReading] = useState(0)
  const attached = (): Attachment[] => readUnsent(conversationId).attachments

  async function attach(files: readonly NamedFile[]): Promise<void> {
    setReading((count) => count + 1)
    for (const named of files) {
      try {
        if (attached().length >= maxAttachments) throw tooMany
        const attachment = await read(named)
        changeUnsent(conversationId, { attachments: [...attached(), attachment] })
      } catch (error) {
        const { zh, en } = problemData(error).message
        toast(phrase(`${named.name}：${zh}`, `${named.name}: ${en}`), 'danger')
        if (error === tooMany) break
      }
    }
    setReading((count) => count - 1)
  }

  function onPaste(event: ClipboardEvent): void {
    const { files, types } = event.clipboardData
    // Excel and Word put a picture of the selection beside its text.
    if (files.length === 0 || (types.includes('text/html') && types.includes('text/plain'))) return
    event.preventDefault()
    void attach(Array.from(files, (file) => ({ name: file.name, file })))
  }

  return { busy: reading > 0, attach, onPaste }
}
