import { useState, type ReactNode } from 'react'
import type { McpServer } from '@shared/contract/mcp'
import { targetOf } from '@shared/mcp-target'
import { request, useAction, useQuery } from '../../core'
import {
  Button,
  Code,
  Disclosure,
  Field,
  Form,
  Inline,
  Notice,
  Select,
  Stack,
  TextArea,
  TextInput,
  useCommonStrings,
} from '../../ui'
import { configOf, draftOf, type Draft } from './draft'
import { PairsInput } from './pairs-input'
import { useStrings } from './strings'

/** Adds a server, or changes `server`. */
export function ServerForm({ server, onClose }: { server?: McpServer; onClose: () => void }): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const [name, setName] = useState(server?.name ?? '')
  const [draft, setDraft] = useState(() => draftOf(server?.config))
  const config = configOf(draft, server?.config)
  const local = config.transport === 'stdio'
  const hasSettings = (local ? draft.env : draft.headers).length > 0
  const about = useQuery('app.about', hasSettings ? {} : null)
  const save = useAction(() =>
    request('mcp.save', { name, config, replace: server !== undefined }).then(onClose),
  )

  function bound<Key extends keyof Draft>(
    key: Key,
  ): { value: Draft[Key]; onChange: (value: Draft[Key]) => void } {
    return { value: draft[key], onChange: (value) => setDraft((last) => ({ ...last, [key]: value })) }
  }

  return (
    <Form onSubmit={() => save.run()}>
      <Inline fill gap={3}>
        <Field label={t('name')}>
          <TextInput required disabled={server !== undefined} value={name} onChange={setName} />
        </Field>
        <Field label={t('kind')}>
          <Select
            {...bound('transport')}
            options={(['stdio', 'http', 'sse'] as const).map((value) => ({ value, label: t(value) }))}
          />
        </Field>
      </Inline>
      {local ? (
        <>
          <Field label={t('command')}>
            <TextInput required mono placeholder="npx" {...bound('command')} />
          </Field>
          <Field label={t('args')} hint={t('argsHint')}>
            <TextArea mono rows={3} {...bound('args')} />
          </Field>
          <PairsInput label={t('env')} example={['API_KEY', '']} {...bound('env')} />
        </>
      ) : (
        <>
          <Field label={t('url')}>
            <TextInput required mono placeholder="https://example.com/mcp" {...bound('url')} />
          </Field>
          <PairsInput label={t('headers')} example={['Authorization', 'Bearer …']} {...bound('headers')} />
        </>
      )}
      {about.data?.secrets === 'memory' && <Notice tone="warning">{t('volatile')}</Notice>}
      <Disclosure summary={t('advanced')}>
        <Stack>
          <Field label={t('timeout')}>
            <TextInput required type="number" min={1} max={3600} {...bound('timeoutSeconds')} />
          </Field>
          {local ? (
            <Field label={t('cwd')}>
              <TextInput mono {...bound('cwd')} />
            </Field>
          ) : (
            <>
              <Field label={t('clientId')} hint={t('clientIdHint')}>
                <TextInput mono {...bound('clientId')} />
              </Field>
              <Field label={t('clientSecret')}>
                <TextInput type="password" autoComplete="off" {...bound('clientSecret')} />
              </Field>
              <Field label={t('callbackPort')}>
                <TextInput type="number" min={1} max={65_535} {...bound('callbackPort')} />
              </Field>
            </>
          )}
        </Stack>
      </Disclosure>
      {local && config.command && (
        <Field label={t('willRun')}>
          <Code>{targetOf(config)}</Code>
        </Field>
      )}
      <Notice problem={save.problem} />
      <Inline justify="end">
        <Button onClick={onClose}>{common('cancel')}</Button>
        <Button type="submit" variant="primary" busy={save.busy}>
          {common('save')}
        </Button>
      </Inline>
    </Form>
  )
}
