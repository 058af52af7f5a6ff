import { useState, type ReactNode } from 'react'
import type { ImportEntry } from '@shared/contract/mcp'
import type { TransferredFile } from '@shared/contract/route'
import { Problem } from '@shared/problem'
import { request, useAction, useQuery } from '../../core'
import {
  attempt,
  Badge,
  Button,
  Card,
  Code,
  Field,
  Form,
  Inline,
  Muted,
  Notice,
  pickFiles,
  TextArea,
  TextInput,
  useCommonStrings,
} from '../../ui'
import { useStrings } from './strings'

const example = `{
  "mcpServers": {
    "memory": { "command": "npx", "args": ["-y", "@modelcontextprotocol/server-memory"] }
  }
}`

function EntryCard({ name, target, settings, enabled, replaces, volatile, problem }: ImportEntry): ReactNode {
  const t = useStrings()
  return (
    <Card gap={2}>
      <Inline>
        <strong>{name}</strong>
        {replaces && <Badge tone="warning">{t('replaces')}</Badge>}
        {!enabled && <Badge>{t('staysDisabled')}</Badge>}
      </Inline>
      {target && <Code>{target}</Code>}
      {settings.length > 0 && <Muted>{t('sets', { names: settings.join(', ') })}</Muted>}
      {volatile && <Notice tone="warning">{t('volatile')}</Notice>}
      <Notice problem={problem} tone={problem?.code === 'mcp_variables' ? 'warning' : 'danger'} />
    </Card>
  )
}

export function ImportForm({ onClose }: { onClose: () => void }): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const [text, setText] = useState('')
  const [file, setFile] = useState<TransferredFile | undefined>()
  const [values, setValues] = useState<Record<string, string>>({})
  const source = file ?? (text.trim() ? { text } : null)
  // Asked apart from the values, so that their fields stay in place while they are typed in.
  const unfilled = useQuery('mcp.previewImport', source && { source })
  const preview = useQuery('mcp.previewImport', source && { source, values })
  const variables = new Map(
    unfilled.data?.flatMap((entry) => entry.variables).map((variable) => [variable.name, variable]),
  )
  const ready = preview.data?.filter(({ problem }) => !problem) ?? []

  const save = useAction(async () => {
    if (!source || preview.loading) return
    const report = await request('mcp.import', { source, values })
    const failure = report.find(({ problem }, index) => problem && !preview.data?.[index]?.problem)?.problem
    if (failure) throw new Problem(failure.code, failure.message)
    onClose()
  })

  function type(typed: string): void {
    setFile(undefined)
    setText(typed)
  }

  return (
    <Form onSubmit={() => save.run()}>
      <Field label={t('json')} hint={file?.name}>
        <TextArea mono rows={7} value={file ? '' : text} placeholder={file ? '' : example} onChange={type} />
      </Field>
      <Notice problem={preview.problem} />
      {Array.from(variables.values(), ({ name, description, secret }) => (
        <Field key={name} label={description || name}>
          <TextInput
            type={secret ? 'password' : 'text'}
            autoComplete="off"
            value={values[name] ?? ''}
            onChange={(value) => setValues({ ...values, [name]: value })}
          />
        </Field>
      ))}
      {preview.data?.map((entry, index) => (
        <EntryCard key={index} {...entry} />
      ))}
      <Notice problem={save.problem} />
      <Inline justify="between">
        <Button
          onClick={() =>
            attempt(async () => setFile((await pickFiles({ accept: '.json,.jsonc,.txt' }))[0] ?? file))
          }
        >
          {t('chooseFile')}
        </Button>
        <Inline>
          <Button onClick={onClose}>{common('cancel')}</Button>
          <Button
            type="submit"
            variant="primary"
            busy={save.busy}
            disabled={ready.length === 0 || preview.loading}
          >
            {ready.length > 0 ? t('addCount', { count: ready.length }) : common('add')}
          </Button>
        </Inline>
      </Inline>
    </Form>
  )
}
