import { useMemo, useRef, useState, type ReactNode } from 'react'
import { flushSync } from 'react-dom'
import type { Arguments } from '@shared/call'
import type { JsonSchema } from '@shared/tool'
import { useAction } from '../core'
import { Button, Form, Inline, Muted, Notice, Stack, useCommonStrings } from '../ui'
import { entriesOf, pathOf, readEntries } from './entries'
import { FieldInput } from './field-input'
import { fieldsOf } from './fields'
import styles from './form.module.css'
import { useStrings } from './strings'

interface SchemaFormProps {
  schema: JsonSchema
  initial?: Arguments
  submitLabel: string
  cancelLabel?: string
  /** What it throws is shown, and the form keeps what was entered. */
  onSubmit: (values: Arguments) => Promise<void>
  onCancel?: () => void
}

export function SchemaForm({
  schema,
  initial = {},
  submitLabel,
  cancelLabel,
  onSubmit,
  onCancel,
}: SchemaFormProps): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const fields = useMemo(() => fieldsOf(schema), [schema])
  const [opening] = useState(() => entriesOf(fields, initial))
  const [entries, setEntries] = useState(opening)
  const [tried, setTried] = useState(false)
  const submit = useAction(onSubmit)
  const { values, faults } = readEntries(fields, entries)

  const form = useRef<HTMLFormElement>(null)

  // What was not touched goes back as it came: an empty list can mean "clear it", and has no entry.
  const untouched = Object.entries(initial).filter(([name]) => {
    const field = fields.find((candidate) => candidate.name === name)
    if (!field) return true
    return field.control.kind !== 'group' && entries[pathOf('', field)] === opening[pathOf('', field)]
  })

  function trySubmit(): void {
    flushSync(() => setTried(true))
    if (Object.keys(faults).length === 0) void submit.run({ ...Object.fromEntries(untouched), ...values })
    else form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus()
  }

  return (
    <Form ref={form} onSubmit={trySubmit} noValidate>
      {fields.length === 0 && <Muted>{t('noFields')}</Muted>}
      {fields.map((field) => (
        <FieldInput
          key={field.name}
          field={field}
          parent=""
          entries={entries}
          faults={tried ? faults : {}}
          onChange={(path, entry) => setEntries((last) => ({ ...last, [path]: entry }))}
        />
      ))}
      <Stack className={styles.buttons}>
        <Notice problem={submit.problem} />
        <Inline justify="end">
          {onCancel && <Button onClick={onCancel}>{cancelLabel ?? common('cancel')}</Button>}
          <Button type="submit" variant="primary" busy={submit.busy}>
            {submitLabel}
          </Button>
        </Inline>
      </Stack>
    </Form>
  )
}
