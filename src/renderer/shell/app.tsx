import { Tooltip } from 'radix-ui'
import type { ReactNode } from 'react'
import { localIdentity } from '@shared/identity'
import { PasswordDialog } from '../approvals/password-dialog'
import { DamageDialog } from '../backup/damage-dialog'
import { useQuery } from '../core'
import { AccountContext } from '../core/account'
import { Loaded } from '../ui'
import { ShownDialogs } from '../ui/dialog'
import { Toasts } from '../ui/toast'
import { FirstRun } from '../welcome/first-run'
import { SignInDialog } from '../welcome/sign-in-dialog'
import { ErrorBoundary } from './error-boundary'
import { Shell } from './shell'
import styles from './shell.module.css'
import { useAppearance } from './use-appearance'

function Screens(): ReactNode {
  const preferences = useQuery('settings.get', {}, ['settings'])
  const accounts = useQuery('account.state', {})
  useAppearance(preferences.data)
  if (!preferences.data || !accounts.data) {
    return (
      <div className={styles.starting}>
        <Loaded<unknown> query={preferences.data ? accounts : preferences}>{() => null}</Loaded>
      </div>
    )
  }
  const { current } = accounts.data
  const identityId = (current?.identity ?? localIdentity).id
  return (
    <AccountContext value={current}>
      <FirstRun welcomed={preferences.data.welcomed}>
        {/* Nothing that one identity had on the screen outlives a switch to another. */}
        <Shell key={identityId} identityId={identityId} />
        <SignInDialog />
      </FirstRun>
      <DamageDialog />
      <ShownDialogs />
    </AccountContext>
  )
}

export function App(): ReactNode {
  return (
    <Tooltip.Provider delayDuration={400}>
      <ErrorBoundary>
        <Screens />
      </ErrorBoundary>
      <PasswordDialog />
      <Toasts />
    </Tooltip.Provider>
  )
}
