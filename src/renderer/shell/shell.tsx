import { useEffect, useLayoutEffect, type ReactNode } from 'react'
import { useDesktop } from '../desktop/use-desktop'
import { Inbox } from '../approvals/inbox'
import { CatalogueContext } from '../calls/use-tool'
import { Chat } from '../chat/chat'
import { useConversationStore } from '../conversation/store'
import { followConversation } from '../conversation/sync'
import { useNavigation, useQuery } from '../core'
import { useSettingsPage } from '../settings/pages'
import { ErrorBoundary } from './error-boundary'
import styles from './shell.module.css'
import { Sidebar } from './sidebar'
import { useShortcuts } from './use-shortcuts'

export function Shell({ identityId }: { identityId: string }): ReactNode {
  const screen = useNavigation((navigation) => navigation.screen)
  const page = useSettingsPage()
  const ready = useConversationStore((state) => state.identityId === identityId)
  useLayoutEffect(() => followConversation(identityId), [identityId])
  useShortcuts()
  useDesktop()

  const defaultResources = useQuery('resourceSet.default', {}, ['library']).data
  useEffect(() => defaultResources && useConversationStore.setState({ defaultResources }), [defaultResources])

  const catalogue = useQuery('tool.list', {}, ['catalogue'])

  if (!ready) return null
  const Screen = { chat: Chat, inbox: Inbox, settings: page.Component }[screen]
  return (
    <div className={styles.shell}>
      <Sidebar />
      <main key={screen === 'settings' ? page.id : screen} className={styles.main}>
        <ErrorBoundary>
          <CatalogueContext value={catalogue}>
            <Screen />
          </CatalogueContext>
        </ErrorBoundary>
      </main>
    </div>
  )
}
