import { clsx } from 'clsx'
import { X } from 'lucide-react'
import { Dialog as Radix } from 'radix-ui'
import { Fragment, useState, type ReactNode } from 'react'
import { create } from 'zustand'
import { Button } from './button'
import styles from './dialog.module.css'
import { isComposing } from './form'
import { useCommonStrings } from './strings'

interface DialogProps {
  title: ReactNode
  description?: ReactNode
  onClose: () => void
  size?: 'small' | 'medium' | 'large'
  footer?: ReactNode
  children?: ReactNode
}

/** Open for as long as it is mounted. A click beside it leaves it open, so that nothing typed is lost. */
export function Dialog({
  title,
  description,
  onClose,
  size = 'medium',
  footer,
  children,
}: DialogProps): ReactNode {
  const t = useCommonStrings()
  const [opener] = useState(document.activeElement)
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className={styles.overlay}>
          <Radix.Content
            className={clsx(styles.dialog, styles[size])}
            onInteractOutside={(event) => event.preventDefault()}
            onEscapeKeyDown={(event) => isComposing(event) && event.preventDefault()}
            onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
            {...(!description && { 'aria-describedby': undefined })}
          >
            <header className={styles.header}>
              <Radix.Title>{title}</Radix.Title>
              {description && <Radix.Description>{description}</Radix.Description>}
            </header>
            {children && <div className={styles.body}>{children}</div>}
            {footer && <footer className={styles.footer}>{footer}</footer>}
            <Radix.Close asChild>
              <Button
                variant="ghost"
                size="small"
                icon={X}
                aria-label={t('close')}
                className={styles.close}
              />
            </Radix.Close>
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  )
}

const useShown = create<{ dialogs: { id: number; node: ReactNode }[] }>(() => ({ dialogs: [] }))
let lastId = 0

/** Opens a dialog that outlives whatever opened it, such as a menu item. */
export function showDialog(render: (close: () => void) => ReactNode): void {
  const id = ++lastId
  const close = (): void =>
    useShown.setState(({ dialogs }) => ({ dialogs: dialogs.filter((d) => d.id !== id) }))
  useShown.setState(({ dialogs }) => ({ dialogs: [...dialogs, { id, node: render(close) }] }))
}

export function ShownDialogs(): ReactNode {
  return useShown().dialogs.map(({ id, node }) => <Fragment key={id}>{node}</Fragment>)
}
