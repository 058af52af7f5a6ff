import { Inbox, Search, Settings, SquarePen } from 'lucide-react'
import type { ReactNode } from 'react'
import { AccountMenu } from '../accounts/account-menu'
import { openInbox, openSettings, useNavigation, useQuery } from '../core'
import { UpdateNotice } from '../desktop/update-notice'
import { Count, IconButton, Logo } from '../ui'
import { ConversationList } from './conversation-list'
import { NavItem } from './nav-item'
import { openPalette } from './palette'
import { SettingsNav } from './settings-nav'
import styles from './shell.module.css'
import { startConversation } from './start-conversation'
import { useStrings } from './strings'

function WorkNav(): ReactNode {
  const t = useStrings()
  const { screen, conversationId } = useNavigation()
  const pending = useQuery('approval.count', {}, ['approvals']).data ?? 0
  return (
    <>
      <div className={styles.top}>
        <NavItem
          icon={SquarePen}
          label={t('newConversation')}
          current={screen === 'chat' && conversationId === null}
          onClick={startConversation}
        />
        <NavItem icon={Search} label={t('search')} onClick={openPalette}>
          <kbd aria-hidden>{navigator.userAgent.includes('Mac') ? '⌘K' : 'Ctrl K'}</kbd>
        </NavItem>
        <NavItem icon={Inbox} label={t('inbox')} current={screen === 'inbox'} onClick={openInbox}>
          <Count value={pending} />
        </NavItem>
      </div>
      <nav className={styles.list} aria-label={t('conversations')}>
        <ConversationList />
      </nav>
    </>
  )
}

export function Sidebar(): ReactNode {
  const t = useStrings()
  const inSettings = useNavigation(({ screen }) => screen === 'settings')
  return (
    <aside className={styles.sidebar}>
      <div className={styles.brand}>
        <Logo size={22} />
        Deskhand
      </div>
      {inSettings ? <SettingsNav /> : <WorkNav />}
      <UpdateNotice />
      <div className={styles.foot}>
        <AccountMenu />
        <IconButton icon={Settings} label={t('settings')} onClick={() => openSettings()} />
      </div>
    </aside>
  )
}
