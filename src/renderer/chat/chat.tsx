import type { ReactNode } from 'react'
import { useConversationStore } from '../conversation/store'
import { refresh } from '../conversation/sync'
import { useAccount, useNavigation } from '../core'
import { Badge, Loaded } from '../ui'
import styles from './chat.module.css'
import { Composer } from './composer'
import { Opening } from './opening'
import { useStrings } from './strings'
import { TranscriptView } from './transcript-view'

function Body(): ReactNode {
  const transcript = useConversationStore((state) => state.transcript)
  const problem = useConversationStore((state) => state.problem)
  if (transcript?.turns.length === 0) return <Opening />
  return (
    <div className={styles.body}>
      <Loaded
        query={{ data: transcript ?? undefined, problem, loading: !problem, reload: () => void refresh() }}
      >
        {(loaded) => <TranscriptView key={loaded.conversation.id} transcript={loaded} />}
      </Loaded>
    </div>
  )
}

export function Chat(): ReactNode {
  const t = useStrings()
  const conversationId = useNavigation((navigation) => navigation.conversationId)
  const title = useConversationStore(({ transcript }) => transcript?.conversation.title)
  const isDemo = useAccount()?.identity.kind === 'demo'
  return (
    <div className={styles.chat}>
      <header className={styles.header}>
        <h1>{conversationId !== null && title === undefined ? '' : title || t('untitled')}</h1>
        {isDemo && <Badge>{t('demo')}</Badge>}
      </header>
      {conversationId === null ? <Opening /> : <Body />}
      <Composer conversationId={conversationId} />
    </div>
  )
}
