import { Building2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { SignInProblem } from '../accounts/sign-in-problem'
import { request, useAction } from '../core'
import { SignInForm } from '../sign-in/sign-in-form'
import { Button, Muted, Notice, Stack } from '../ui'
import { useStrings } from './strings'
import styles from './welcome.module.css'

export function SignInOptions({ onDone }: { onDone: () => void }): ReactNode {
  const t = useStrings()
  const demo = useAction(() => request('account.enterDemo', {}).then(onDone))
  return (
    <Stack gap={4}>
      <SignInProblem />
      <SignInForm onDone={onDone} />
      <div className={styles.or}>{t('or')}</div>
      <Stack gap={2} className={styles.demo}>
        <Button icon={Building2} busy={demo.busy} onClick={() => demo.run()}>
          {t('demo')}
        </Button>
        <Muted>{t('demoHelp')}</Muted>
      </Stack>
      <Notice problem={demo.problem} />
    </Stack>
  )
}
