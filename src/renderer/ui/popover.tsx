import { clsx } from 'clsx'
import { Popover as Radix } from 'radix-ui'
import type { ComponentProps, ReactElement, ReactNode } from 'react'
import styles from './floating.module.css'
import { isComposing } from './form'

interface PopoverProps extends ComponentProps<typeof Radix.Content> {
  trigger: ReactElement
  open?: boolean
  onOpenChange?: (open: boolean) => void
  /** No padding, for a CommandBox. */
  flush?: boolean
}

export function Popover({ trigger, open, onOpenChange, flush, className, ...rest }: PopoverProps): ReactNode {
  return (
    // Modal, or a dialog behind it would keep the wheel from scrolling it.
    <Radix.Root modal open={open} onOpenChange={onOpenChange}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          className={clsx(styles.panel, !flush && styles.padded, className)}
          align="start"
          sideOffset={6}
          collisionPadding={8}
          onEscapeKeyDown={(event) => isComposing(event) && event.preventDefault()}
          {...rest}
        />
      </Radix.Portal>
    </Radix.Root>
  )
}
