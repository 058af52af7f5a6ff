import { Download, File } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Block } from '@shared/result'
import { attempt, IconButton, Inline, Muted, saveFile } from '../ui'
import styles from './blocks.module.css'
import { useStrings } from './strings'

export function MediaBlock({ name, mimeType, data }: Extract<Block, { kind: 'media' }>): ReactNode {
  const t = useStrings()
  const src = `data:${mimeType};base64,${data}`
  return (
    <figure className={styles.media}>
      {mimeType.startsWith('image/') && <img src={src} alt={name} />}
      {/* oxlint-disable-next-line jsx-a11y/media-has-caption -- a tool's sound comes with none */}
      {mimeType.startsWith('audio/') && <audio src={src} controls aria-label={name} />}
      <Inline>
        <File />
        <Muted>{name}</Muted>
        <IconButton
          size="small"
          icon={Download}
          label={t('saveFile')}
          onClick={() => attempt(async () => saveFile({ name, base64: data }))}
        />
      </Inline>
    </figure>
  )
}
