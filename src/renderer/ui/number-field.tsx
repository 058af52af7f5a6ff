import type { ReactNode } from 'react'
import { Field } from './field'
import { TextInput } from './inputs'

interface NumberFieldProps {
  label: string
  hint?: string
  placeholder?: string
  value: number | null
  onChange: (value: number | null) => void
  min: number
  max?: number
  fractions?: boolean
}

/** Empty means null. */
export function NumberField({
  label,
  hint,
  value,
  onChange,
  fractions,
  ...rest
}: NumberFieldProps): ReactNode {
  return (
    <Field label={label} hint={hint}>
      <TextInput
        type="number"
        step={fractions ? 'any' : 1}
        value={value ?? ''}
        onChange={(typed) => onChange(typed === '' ? null : Number(typed))}
        {...rest}
      />
    </Field>
  )
}
