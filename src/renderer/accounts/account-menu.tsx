import { clsx } from 'clsx'
import { LogIn, LogOut, UserRound, UserRoundCog, UserRoundPlus } from 'lucide-react'
import type { ReactNode } from 'react'
import type { AccountState } from '@shared/contract/accounts'
import { openSettings, openSignIn, useQuery } from '../core'
import { signInAs } from '../sign-in/draft'
import { Count, Menu, MenuItem, MenuSeparator } from '../ui'
import styles from './account-menu.module.css'
import { placeOf, signOut, switchTo } from './actions'
import { NewsItems } from './news-items'
import { useStrings } from './strings'
import { useActivity } from './use-activity'
import { useNews } from './use-news'

function MenuFor({ current, saved }: AccountState): ReactNode {
  const t = useStrings()
  const news = useNews(current?.signedIn ?? false)
  const ended = current?.signedIn === false

  const trigger = (
    <button type="button" className={styles.trigger} title={t('menu')}>
      <span className={styles.avatar} aria-hidden>
        {current ? Array.from(current.nickName)[0] : <UserRound />}
      </span>
      <span className={styles.who}>
        <span>{current?.nickName ?? t('local')}</span>
        <small className={clsx(ended && styles.ended)}>
          {!current ? t('localHelp') : ended ? t('signedOut') : placeOf(current, t('demo'))}
        </small>
      </span>
      {news && <Count value={news.taskCount + news.notices.length} />}
    </button>
  )
  return (
    <Menu trigger={trigger} side="top">
      {news && <NewsItems news={news} />}
      {saved.map((account) => (
        <MenuItem
          key={account.identity.id}
          description={placeOf(account, t('demo'))}
          trailing={!account.signedIn && t('signedOut')}
          checked={account.identity.id === current?.identity.id}
          onSelect={() => switchTo(account)}
        >
          {account.nickName}
        </MenuItem>
      ))}
      {saved.length > 0 && <MenuSeparator />}
      {ended && (
        <MenuItem icon={LogIn} onSelect={() => signInAs(current)}>
          {t('signInAgain')}
        </MenuItem>
      )}
      <MenuItem icon={current ? UserRoundPlus : LogIn} onSelect={openSignIn}>
        {t(current ? 'add' : 'signIn')}
      </MenuItem>
      <MenuItem icon={UserRoundCog} onSelect={() => openSettings('accounts')}>
        {t('manage')}
      </MenuItem>
      {current && (
        <MenuItem icon={LogOut} onSelect={() => signOut(current)}>
          {t('signOut')}
        </MenuItem>
      )}
    </Menu>
  )
}

export function AccountMenu(): ReactNode {
  useActivity()
  const state = useQuery('account.state', {}).data
  return state && <MenuFor key={state.current?.identity.id} {...state} />
}
