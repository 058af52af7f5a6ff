import { clsx } from 'clsx'
import type { ComponentProps, KeyboardEvent, ReactNode } from 'react'
import styles from './field.module.css'

/** The key belongs to an input method: Enter picks a candidate, and Escape drops it. */
export function isComposing(event: KeyboardEvent | globalThis.KeyboardEvent): boolean {
  const native = 'nativeEvent' in event ? event.nativeEvent : event
  return native.isComposing || native.keyCode === 229
}

type FormProps = Omit<ComponentProps<'form'>, 'onSubmit'> & { onSubmit: () => unknown }

export function Form({ onSubmit, className, ...rest }: FormProps): ReactNode {
  return (
    <form
      className={clsx(styles.form, className)}
      onKeyDownCapture={(event) => event.key === 'Enter' && isComposing(event) && event.preventDefault()}
      onSubmit={(event) => {
        event.preventDefault()
        // React bubbles through portals, and a form in a dialog must not submit the one behind it.
        event.stopPropagation()
        onSubmit()
      }}
      {...rest}
    />
  )
}
