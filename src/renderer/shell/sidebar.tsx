import { ArrowLeft, Inbox, Search, Settings, SquarePen } from 'lucide-react'
import type { ReactNode } from 'react'
import { AccountMenu } from '../accounts/account-menu'
import { openChat, openConversation, openInbox, openSettings, useNavigation, useQuery } from '../core'
import { useText } from '../i18n'
import { settingsPages, useSettingsPage } from '../settings/pages'
import { UpdateNotice } from '../desktop/update-notice'
import { Count, IconButton, Logo } from '../ui'
import { ConversationList } from './conversation-list'
import { NavItem } from './nav-item'
import { openPalette } from './palette'
import styles from './shell.module.css'
import { useStrings } from './strings'

function WorkNav(): ReactNode {
  const t = useStrings()
  const { screen, conversationId } = useNavigation()
  const pending = useQuery('approval.list', {}, ['approvals']).data?.length ?? 0
  return (
    <>
      <div className={styles.top}>
        <NavItem
          icon={SquarePen}
          label={t('newConversation')}
          current={screen === 'chat' && conversationId === null}
          onClick={() => openConversation(null)}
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

function SettingsNav(): ReactNode {
  const t = useStrings()
  const text = useText()
  const current = useSettingsPage()
  return (
    <>
      <div className={styles.top}>
        <NavItem icon={ArrowLeft} label={t('backToChat')} onClick={openChat} />
      </div>
      <nav className={styles.list} aria-label={t('settings')}>
        <h2>{t('settings')}</h2>
        {settingsPages.map((page) => (
          <NavItem
            key={page.id}
            icon={page.icon}
            label={text(page.title)}
            current={page === current}
            onClick={() => openSettings(page.id)}
          />
        ))}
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
