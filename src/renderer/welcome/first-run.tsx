import { Languages } from 'lucide-react'
import { useEffect, useState, type ReactNode } from 'react'
import { useHasModel } from '../chat/connect-model'
import { request, useAccount } from '../core'
import { useLanguage } from '../i18n'
import { ConnectModelForm } from '../models/connect-model-form'
import { attempt, Button, Card, Logo } from '../ui'
import { SignInOptions } from './sign-in-options'
import { useStrings } from './strings'
import styles from './welcome.module.css'

interface StepProps {
  title: string
  help: string
  skip: string
  onSkip: () => void
  children: ReactNode
}

function Step({ title, help, skip, onSkip, children }: StepProps): ReactNode {
  const language = useLanguage() === 'zh' ? 'en' : 'zh'
  return (
    <main className={styles.screen}>
      <div className={styles.step}>
        <header>
          <Logo size={44} />
          <h1>{title}</h1>
          <p>{help}</p>
        </header>
        <Card className={styles.card}>{children}</Card>
        <Button variant="ghost" onClick={onSkip}>
          {skip}
        </Button>
      </div>
      <Button
        variant="ghost"
        icon={Languages}
        lang={language}
        className={styles.language}
        onClick={() => attempt(() => request('settings.update', { language }))}
      >
        {language === 'zh' ? '中文' : 'English'}
      </Button>
    </main>
  )
}

/** Asks for a sign-in and then a model, each only if there is none, before it shows its children. */
export function FirstRun({ welcomed, children }: { welcomed: boolean; children: ReactNode }): ReactNode {
  const t = useStrings()
  const account = useAccount()
  const hasModel = useHasModel()
  const [pastSignIn, setPastSignIn] = useState(false)
  const [pastModel, setPastModel] = useState(false)

  const needsSignIn = account === null && !pastSignIn
  const finished = !needsSignIn && (hasModel || pastModel)
  useEffect(() => {
    if (finished && !welcomed) void attempt(() => request('settings.update', { welcomed: true }))
  }, [finished, welcomed])

  // The demo has its tour, and needs neither.
  if (welcomed || finished || account?.identity.kind === 'demo') return children
  if (needsSignIn) {
    return (
      <Step
        title={t('welcome')}
        help={t('welcomeHelp')}
        skip={t('skipSignIn')}
        onSkip={() => setPastSignIn(true)}
      >
        {/* The new account itself leads on. */}
        <SignInOptions onDone={() => {}} />
      </Step>
    )
  }
  if (hasModel === undefined) return null
  return (
    <Step title={t('model')} help={t('modelHelp')} skip={t('skipModel')} onSkip={() => setPastModel(true)}>
      <ConnectModelForm onDone={() => setPastModel(true)} />
    </Step>
  )
}
