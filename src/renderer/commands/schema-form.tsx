import { useMemo, useState, type ReactNode } from 'react'
import type { Arguments } from '@shared/call'
import type { JsonSchema } from '@shared/tool'
import { useAction } from '../core'
import { Button, Form, Inline, Muted, Notice, useCommonStrings } from '../ui'
import { entriesOf, pathOf, readEntries } from './entries'
import { FieldInput } from './field-input'
import { fieldsOf } from './fields'
import { useStrings } from './strings'

interface SchemaFormProps {
  schema: JsonSchema
  initial?: Arguments
  submitLabel: string
  /** What it throws is shown, and the form keeps what was entered. */
  onSubmit: (values: Arguments) => Promise<void>
  onCancel?: () => void
}

export function SchemaForm({
  schema,
  initial = {},
  submitLabel,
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

  // An empty list or text can mean "clear it", and would read as left out if it were not kept as it came.
  const untouched = fields.flatMap((field) => {
    const path = pathOf('', field)
    const kept = field.control.kind !== 'group' && field.name in initial && entries[path] === opening[path]
    return kept ? [[field.name, initial[field.name]] as const] : []
  })

  function trySubmit(): void {
    setTried(true)
    if (Object.keys(faults).length === 0) void submit.run({ ...Object.fromEntries(untouched), ...values })
  }

  return (
    <Form onSubmit={trySubmit} noValidate>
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
      <Notice problem={submit.problem} />
      <Inline justify="end">
        {onCancel && <Button onClick={onCancel}>{common('cancel')}</Button>}
        <Button type="submit" variant="primary" busy={submit.busy}>
          {submitLabel}
        </Button>
      </Inline>
    </Form>
  )
}
