import { X } from 'lucide-react'
import { Toast } from 'radix-ui'
import type { ReactNode } from 'react'
import { create } from 'zustand'
import type { Phrase } from '@shared/phrase'
import { problemData } from '@shared/problem'
import { useText } from '../i18n'
import { Button } from './button'
import { Notice } from './notice'
import { useCommonStrings } from './strings'
import styles from './toast.module.css'

interface Shown {
  id: number
  message: string | Phrase
  tone: 'success' | 'danger'
  action?: { label: string; run: () => unknown }
}

const useToasts = create<{ toasts: Shown[] }>(() => ({ toasts: [] }))
let lastId = 0

export function toast(
  message: Shown['message'],
  tone: Shown['tone'] = 'success',
  action?: Shown['action'],
): void {
  useToasts.setState(({ toasts }) => ({
    toasts: [...toasts.slice(-2), { id: ++lastId, message, tone, action }],
  }))
}

/** Does work that has no place of its own to show a problem. Tells whether it succeeded. */
export async function attempt(work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work()
    return true
  } catch (error) {
    toast(problemData(error).message, 'danger')
    return false
  }
}

export function Toasts(): ReactNode {
  const t = useCommonStrings()
  const text = useText()
  const close = (
    <Toast.Close asChild>
      <Button variant="ghost" size="small" icon={X} aria-label={t('close')} />
    </Toast.Close>
  )
  return (
    <Toast.Provider label={t('notifications')}>
      {useToasts().toasts.map(({ id, message, tone, action }) => (
        <Toast.Root key={id} className={styles.toast} duration={tone === 'danger' || action ? 12_000 : 3000}>
          <Notice
            tone={tone}
            action={
              <>
                {action && (
                  <Toast.Action asChild altText={action.label}>
                    <Button size="small" onClick={() => action.run()}>
                      {action.label}
                    </Button>
                  </Toast.Action>
                )}
                {close}
              </>
            }
          >
            {text(message)}
          </Notice>
        </Toast.Root>
      ))}
      <Toast.Viewport label={`${t('notifications')} ({hotkey})`} className={styles.viewport} />
    </Toast.Provider>
  )
}
