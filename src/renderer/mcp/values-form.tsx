import { useMemo, type ReactNode } from 'react'
import { SchemaForm } from '../commands/schema-form'

interface ValuesFormProps {
  fields: readonly { name: string; description?: string; required: boolean }[]
  submitLabel: string
  onSubmit: (values: Record<string, string>) => Promise<void>
  onCancel: () => void
}

/** The arguments of a prompt, or the variables of a template: all are text. */
export function ValuesForm({ fields, onSubmit, ...buttons }: ValuesFormProps): ReactNode {
  const schema = useMemo(
    () => ({
      type: 'object',
      properties: Object.fromEntries(
        fields.map(({ name, description }) => [name, { type: 'string', description }]),
      ),
      required: fields.filter(({ required }) => required).map(({ name }) => name),
    }),
    [fields],
  )
  return (
    <SchemaForm
      schema={schema}
      onSubmit={(values) => onSubmit(values as Record<string, string>)}
      {...buttons}
    />
  )
}
