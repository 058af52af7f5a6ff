import { FileText, X } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Attachment } from '@shared/conversation'
import { SheetPreview } from '../attachments/sheet-preview'
import { Blocks } from '../blocks/blocks'
import { Code, Dialog, IconButton, showDialog } from '../ui'
import { useStrings } from './strings'
import styles from './turn.module.css'

function contentOf(attachment: Attachment): ReactNode {
  if (attachment.kind === 'image') return <Blocks blocks={[{ ...attachment, kind: 'media' }]} />
  return attachment.sheets ? <SheetPreview sheets={attachment.sheets} /> : <Code>{attachment.text}</Code>
}

function show(attachment: Attachment): void {
  showDialog((close) => (
    <Dialog size="large" title={attachment.name} onClose={close}>
      {contentOf(attachment)}
    </Dialog>
  ))
}

interface AttachmentsProps {
  attachments: readonly Attachment[]
  onRemove?: (attachment: Attachment) => void
}

export function Attachments({ attachments, onRemove }: AttachmentsProps): ReactNode {
  const t = useStrings()
  if (attachments.length === 0) return null
  return (
    <ul className={styles.attachments}>
      {attachments.map((attachment, index) => (
        <li key={index}>
          <button type="button" onClick={() => show(attachment)}>
            {attachment.kind === 'image' ? (
              <img src={`data:${attachment.mimeType};base64,${attachment.data}`} alt="" />
            ) : (
              <FileText />
            )}
            <span>{attachment.name}</span>
          </button>
          {onRemove && (
            <IconButton
              size="small"
              icon={X}
              label={t('removeAttachment', { name: attachment.name })}
              onClick={() => onRemove(attachment)}
            />
          )}
        </li>
      ))}
    </ul>
  )
}
