import type { ReactNode } from 'react'
import { useText } from '../i18n'
import { Checkbox, Field, Notice, Select, TextArea, TextInput } from '../ui'
import { pathOf, type Entries, type Fault } from './entries'
import type { FormField } from './fields'
import styles from './form.module.css'
import { RecordPicker } from './record-picker'
import { useStrings } from './strings'

interface ControlProps {
  field: FormField
  entry: readonly string[]
  onChange: (entry: string[]) => void
}

interface FieldInputProps {
  field: FormField
  parent: string
  entries: Entries
  faults: Readonly<Record<string, Fault | undefined>>
  onChange: (path: string, entry: string[]) => void
}

const longText = 200
const inputTypes: Record<string, string> = { date: 'date', email: 'email', uri: 'url' }

function Control({ field, entry, onChange }: ControlProps): ReactNode {
  const t = useStrings()
  const text = useText()
  const { control, many, schema, required } = field
  const single = { value: entry[0] ?? '', onChange: (value: string) => onChange([value]) }
  const unset = { value: '', label: t(required ? 'choose' : 'notSet') }

  if (control.kind === 'picker')
    return <RecordPicker picker={control.picker} many={many} ids={entry} onChange={onChange} />
  if (control.kind === 'choice') {
    const options = control.choices.map(({ label }, at) => ({ value: String(at), label: text(label) }))
    return <Select {...single} options={[unset, ...options]} />
  }
  if (control.kind === 'boolean') {
    if (required)
      return <Checkbox checked={single.value === 'true'} onChange={(ticked) => onChange([String(ticked)])} />
    return (
      <Select
        {...single}
        options={[unset, { value: 'true', label: t('yes') }, { value: 'false', label: t('no') }]}
      />
    )
  }
  if (many)
    return <TextArea rows={3} value={entry.join('\n')} onChange={(lines) => onChange(lines.split('\n'))} />
  if (control.kind === 'json') return <TextArea mono {...single} />
  if (Number(schema.maxLength) > longText || /content|body|text/i.test(field.name))
    return <TextArea rows={3} {...single} />
  return (
    <TextInput
      {...single}
      type={inputTypes[String(schema.format)] ?? 'text'}
      placeholder={schema.format === 'date-time' ? '2030-01-31T18:00:00+08:00' : undefined}
      inputMode={control.kind === 'text' ? undefined : 'decimal'}
    />
  )
}

export function FieldInput({ field, parent, ...form }: FieldInputProps): ReactNode {
  const t = useStrings()
  const text = useText()
  const { control, many } = field
  const path = pathOf(parent, field)
  const entry = form.entries[path] ?? []
  const fault = form.faults[path]
  const error = fault && t(fault.kind, { limit: fault.limit ?? '' })
  const label = <span className={field.required ? styles.required : undefined}>{text(field.label)}</span>
  const onChange = (changed: string[]): void => form.onChange(path, changed)

  if (control.kind === 'group') {
    return (
      <fieldset className={styles.group}>
        <legend>{label}</legend>
        {control.fields.map((inner) => (
          <FieldInput key={inner.name} field={inner} parent={path} {...form} />
        ))}
      </fieldset>
    )
  }
  if (control.kind === 'choice' && many) {
    return (
      <fieldset className={styles.group}>
        <legend>{label}</legend>
        {Object.entries(control.choices).map(([at, choice]) => (
          <Checkbox
            key={at}
            label={text(choice.label)}
            checked={entry.includes(at)}
            onChange={(ticked) => onChange(ticked ? [...entry, at] : entry.filter((other) => other !== at))}
          />
        ))}
        <Notice tone="danger">{error}</Notice>
      </fieldset>
    )
  }

  const how =
    (control.kind === 'json' && t('asJson')) || (many && control.kind !== 'picker' && t('onePerLine'))
  return (
    <Field label={label} hint={[field.hint, how].filter(Boolean).join(' ')} error={error}>
      <Control field={field} entry={entry} onChange={onChange} />
    </Field>
  )
}
