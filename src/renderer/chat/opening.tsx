import type { ReactNode } from 'react'
import { SignInProblem } from '../accounts/sign-in-problem'
import { openSignIn, useAccount } from '../core'
import { FlowStarters } from '../flows/flow-starters'
import { StarterPrompts } from '../resources/starter-prompts'
import { Button, Logo, Notice } from '../ui'
import styles from './chat.module.css'
import { ConnectModelButton, useHasModel } from './connect-model'
import { useStrings } from './strings'
import { Tour } from './tour'

/** What an empty conversation shows. */
export function Opening(): ReactNode {
  const t = useStrings()
  const account = useAccount()
  const hasModel = useHasModel()
  const signIn = (
    <Button size="small" onClick={openSignIn}>
      {t('signIn')}
    </Button>
  )
  return (
    <div className={styles.opening}>
      <div>
        <header>
          <Logo size={44} />
          <h2>{t('greeting')}</h2>
          <p>{t('promise')}</p>
        </header>
        <SignInProblem />
        {!account?.signedIn && <Notice action={signIn}>{t('signedOut')}</Notice>}
        {hasModel === false && account?.identity.kind !== 'demo' && (
          <Notice action={<ConnectModelButton />}>{t('noModel')}</Notice>
        )}
        {hasModel && <StarterPrompts />}
        {hasModel && <FlowStarters />}
        <Tour messages={[]} />
      </div>
    </div>
  )
}
