import { useState, type ReactNode } from 'react'
import { toolNameSchema, type Operation, type OperationArgument } from '@shared/operation'
import { Badge, Card, Checkbox, Field, Inline, Muted, Stack, TextArea, TextInput } from '../ui'
import { Endpoint } from './endpoint'
import styles from './operations.module.css'
import { useStrings } from './strings'

interface ArgumentTableProps {
  kept: OperationArgument[]
  onChange: (kept: OperationArgument[]) => void
}

function ArgumentTable({ kept, onChange }: ArgumentTableProps): ReactNode {
  const t = useStrings()
  const [offered] = useState(kept)
  const keptAs = (name: string): OperationArgument | undefined => kept.find((other) => other.name === name)
  const replace = (name: string, next: OperationArgument | undefined): void =>
    onChange(offered.flatMap((other) => (other.name === name ? next : keptAs(other.name)) ?? []))

  if (offered.length === 0) return null
  return (
    <table className={styles.arguments}>
      <thead>
        <tr>
          {(['argument', 'meaning', 'type', 'required'] as const).map((heading) => (
            <th key={heading}>{t(heading)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {offered.map((argument) => {
          const { name, label, type, list, place } = argument
          const now = keptAs(name)
          return (
            <tr key={name}>
              <td>
                <Checkbox
                  label={name}
                  checked={!!now}
                  disabled={place === 'path'}
                  onChange={(keep) => replace(name, keep ? argument : undefined)}
                />
              </td>
              <td>{label}</td>
              <td>{list ? t('list', { type: t(type) }) : t(type)}</td>
              <td>
                <Checkbox
                  hideLabel
                  label={t('require', { name })}
                  checked={now?.required ?? false}
                  disabled={!now || place === 'path'}
                  onChange={(required) => replace(name, { ...argument, required })}
                />
              </td>
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}

export function OperationEditor({
  operation,
  onChange,
}: {
  operation: Operation
  onChange: (next: Operation) => void
}): ReactNode {
  const t = useStrings()
  const { name, title, description, method, path, effect } = operation
  const edit = (change: Partial<Operation>): void => onChange({ ...operation, ...change })
  return (
    <section aria-label={`${method} ${path}`}>
      <Card>
        <Inline justify="between">
          <Endpoint method={method} path={path} />
          <Badge tone={effect === 'read' ? 'neutral' : 'warning'}>{t(effect)}</Badge>
        </Inline>
        <Inline fill>
          <Field label={t('label')}>
            <TextInput required maxLength={100} value={title} onChange={(next) => edit({ title: next })} />
          </Field>
          <Field label={t('name')} error={!toolNameSchema.safeParse(name).success && t('nameHelp')}>
            <TextInput required mono value={name} onChange={(next) => edit({ name: next })} />
          </Field>
        </Inline>
        <Field label={t('purpose')}>
          <TextArea required rows={2} value={description} onChange={(next) => edit({ description: next })} />
        </Field>
        <ArgumentTable kept={operation.arguments} onChange={(kept) => edit({ arguments: kept })} />
        {method === 'GET' && (
          <Stack gap={1}>
            <Checkbox
              label={t('isRead')}
              checked={effect === 'read'}
              onChange={(read) => edit({ effect: read ? 'read' : 'write' })}
            />
            <Muted>{t('isReadHelp')}</Muted>
          </Stack>
        )}
      </Card>
    </section>
  )
}
