import { Check, Copy } from 'lucide-react'
import { lazy, Suspense, useState, type ReactNode } from 'react'
import { IconButton } from './button'
import styles from './layout.module.css'
import { useCommonStrings } from './strings'
import { attempt } from './toast'

const Highlighted = lazy(() => import('./highlighted'))

export function CopyButton({ text, label }: { text: string; label?: string }): ReactNode {
  const t = useCommonStrings()
  const [copied, setCopied] = useState(false)
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(text)
    setCopied(true)
    setTimeout(() => setCopied(false), 1500)
  }
  return (
    <IconButton
      size="small"
      icon={copied ? Check : Copy}
      label={copied ? t('copied') : (label ?? t('copy'))}
      onClick={() => attempt(copy)}
    />
  )
}

export function Code({ children, language }: { children: string; language?: string }): ReactNode {
  return (
    <div className={styles.code}>
      <pre>
        {language ? (
          <Suspense fallback={children}>
            <Highlighted code={children} language={language} />
          </Suspense>
        ) : (
          children
        )}
      </pre>
      <CopyButton text={children} />
    </div>
  )
}
