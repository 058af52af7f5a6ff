import { clsx } from 'clsx'
import { Check, type LucideIcon } from 'lucide-react'
import { DropdownMenu as Radix } from 'radix-ui'
import type { ReactElement, ReactNode } from 'react'
import styles from './floating.module.css'

export function Menu({
  trigger,
  ...rest
}: Radix.DropdownMenuContentProps & { trigger: ReactElement }): ReactNode {
  return (
    <Radix.Root modal={false}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          className={clsx(styles.panel, styles.menu)}
          align="start"
          sideOffset={4}
          collisionPadding={8}
          {...rest}
        />
      </Radix.Portal>
    </Radix.Root>
  )
}

export interface ItemProps {
  icon?: LucideIcon
  description?: ReactNode
  trailing?: ReactNode
  checked?: boolean
  disabled?: boolean
  onSelect: () => unknown
  children: ReactNode
}

export function ItemContent({ icon: Icon, description, trailing, checked, children }: ItemProps): ReactNode {
  return (
    <>
      {Icon && <Icon />}
      <span className={styles.itemText}>
        <span>{children}</span>
        {description && <small>{description}</small>}
      </span>
      {trailing && <span className={styles.trailing}>{trailing}</span>}
      {checked !== undefined && <Check className={checked ? styles.checked : styles.unchecked} />}
    </>
  )
}

export function MenuItem(props: ItemProps & { danger?: boolean }): ReactNode {
  return (
    <Radix.Item
      className={clsx(styles.item, props.danger && styles.danger)}
      disabled={props.disabled}
      onSelect={() => props.onSelect()}
      {...(props.checked !== undefined && { role: 'menuitemradio', 'aria-checked': props.checked })}
    >
      <ItemContent {...props} />
    </Radix.Item>
  )
}

export function MenuSeparator(): ReactNode {
  return <Radix.Separator className={styles.separator} />
}
