import type { ReactNode } from 'react'
import { closeSignIn, useNavigation } from '../core/navigation'
import { Dialog } from '../ui'
import { SignInOptions } from './sign-in-options'
import { useStrings } from './strings'

export function SignInDialog(): ReactNode {
  const t = useStrings()
  if (!useNavigation(({ signingIn }) => signingIn)) return null
  return (
    <Dialog size="small" title={t('signIn')} onClose={closeSignIn}>
      <SignInOptions onDone={closeSignIn} />
    </Dialog>
  )
}
