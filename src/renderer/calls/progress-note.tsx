import type { ReactNode } from 'react'
import { useConversationStore } from '../conversation/store'
import { useText } from '../i18n'
import styles from './call-card.module.css'

export function ProgressNote({ callId }: { callId: string }): ReactNode {
  const text = useText()
  const note = useConversationStore(({ transcript }) =>
    transcript?.progress?.callId === callId ? transcript.progress.note : null,
  )
  return note && <output className={styles.gist}>{text(note)}</output>
}
