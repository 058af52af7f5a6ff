import { clsx } from 'clsx'
import { ChevronDown, Search } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import { useFieldControl } from './field'
import styles from './field.module.css'
import { useCommonStrings } from './strings'

type InputProps<Tag extends 'input' | 'textarea'> = Omit<ComponentProps<Tag>, 'onChange'> & {
  onChange?: (value: string) => void
  mono?: boolean
}

export function TextInput({ onChange, mono, className, ...rest }: InputProps<'input'>): ReactNode {
  return (
    <input
      className={clsx(styles.control, mono && styles.mono, className)}
      spellCheck={false}
      onChange={(event) => onChange?.(event.target.value)}
      {...useFieldControl()}
      {...rest}
    />
  )
}

export function TextArea({ onChange, mono, className, ...rest }: InputProps<'textarea'>): ReactNode {
  return (
    <textarea
      className={clsx(styles.control, styles.area, mono && styles.mono, className)}
      rows={4}
      spellCheck={false}
      onChange={(event) => onChange?.(event.target.value)}
      {...useFieldControl()}
      {...rest}
    />
  )
}

export function SearchInput(props: InputProps<'input'>): ReactNode {
  const t = useCommonStrings()
  const label = props.placeholder ?? t('search')
  return (
    <div className={styles.search}>
      <Search />
      <TextInput type="search" aria-label={label} placeholder={label} {...props} />
    </div>
  )
}

interface SelectProps<Value> extends Omit<ComponentProps<'select'>, 'onChange' | 'value'> {
  value: Value
  onChange: (value: Value) => void
  options: readonly { value: Value; label: string; disabled?: boolean }[]
}

export function Select<Value extends string>(props: SelectProps<Value>): ReactNode {
  const { options, onChange, className, ...rest } = props
  return (
    <div className={clsx(styles.select, className)}>
      <select
        className={styles.control}
        onChange={(event) => onChange(event.target.value as Value)}
        {...useFieldControl()}
        {...rest}
      >
        {options.map(({ value, label, disabled }) => (
          <option key={value} value={value} disabled={disabled}>
            {label}
          </option>
        ))}
      </select>
      <ChevronDown />
    </div>
  )
}
