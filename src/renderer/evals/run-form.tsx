import { Play } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { entryAgentKey } from '@shared/agent'
import type { Variant } from '@shared/contract/evals'
import type { TransferredFile } from '@shared/contract/route'
import { letterOf } from '@shared/evaluation'
import { request, useAction, useQuery } from '../core'
import {
  attempt,
  Button,
  Card,
  Checkbox,
  Field,
  Form,
  Inline,
  Notice,
  pickFiles,
  Select,
  TextInput,
} from '../ui'
import styles from './evals.module.css'
import { useStrings } from './strings'

const inUse: Variant = { modelId: null, prompt: null }
const repeatChoices = ['1', '3', '5', '10'].map((value) => ({ value, label: value }))

function VariantFields(props: {
  letter: string
  value: Variant
  onChange: (value: Variant) => void
}): ReactNode {
  const { letter, value, onChange } = props
  const t = useStrings()
  const models = useQuery('models.overview', {}, ['models']).data?.models ?? []
  const prompts = useQuery('agent.prompts', { key: entryAgentKey }, ['library']).data ?? []
  const usual = { value: '', label: t('inUse') }
  return (
    <div className={styles.pair}>
      <Field label={t('model', { letter })}>
        <Select
          value={value.modelId ?? ''}
          options={[usual, ...models.map(({ id, name }) => ({ value: id, label: name }))]}
          onChange={(id) => onChange({ ...value, modelId: id || null })}
        />
      </Field>
      <Field label={t('prompt', { letter })}>
        <Select
          value={String(value.prompt?.version ?? '')}
          options={[
            usual,
            ...prompts.map(({ version }) => ({ value: String(version), label: t('version', { version }) })),
          ]}
          onChange={(version) =>
            onChange({
              ...value,
              prompt: version ? { agentKey: entryAgentKey, version: Number(version) } : null,
            })
          }
        />
      </Field>
    </div>
  )
}

export function RunForm({ isRunning }: { isRunning: boolean }): ReactNode {
  const t = useStrings()
  const [files, setFiles] = useState<TransferredFile[]>([])
  const [only, setOnly] = useState('')
  const [repeats, setRepeats] = useState('1')
  const [variants, setVariants] = useState([inUse])
  const start = useAction(async () => {
    await request('eval.start', {
      files,
      variants,
      only: only.trim() ? [only] : [],
      repeats: Number(repeats),
    })
  })

  async function choose(): Promise<void> {
    const picked = await pickFiles({ accept: '.yaml,.yml,.json', multiple: true })
    if (picked.length > 0) setFiles(picked)
  }

  return (
    <Card>
      <Form onSubmit={start.run}>
        <Inline justify="between">
          <strong>{files.map(({ name }) => name).join(', ') || t('shipped')}</strong>
          <Inline>
            {files.length > 0 && (
              <Button size="small" variant="ghost" onClick={() => setFiles([])}>
                {t('useShipped')}
              </Button>
            )}
            <Button size="small" onClick={() => attempt(choose)}>
              {t('chooseFiles')}
            </Button>
          </Inline>
        </Inline>
        <div className={styles.pair}>
          <Field label={t('only')}>
            <TextInput value={only} onChange={setOnly} placeholder="*" />
          </Field>
          <Field label={t('repeats')}>
            <Select value={repeats} options={repeatChoices} onChange={setRepeats} />
          </Field>
        </div>
        {variants.map((variant, index) => (
          <VariantFields
            key={letterOf(index)}
            letter={variants.length > 1 ? letterOf(index) : ''}
            value={variant}
            onChange={(changed) => setVariants(variants.with(index, changed))}
          />
        ))}
        <Notice problem={start.problem} />
        <Inline justify="between">
          <Checkbox
            label={t('compare')}
            checked={variants.length > 1}
            onChange={(compare) => setVariants(compare ? [...variants, inUse] : variants.slice(0, 1))}
          />
          <Button type="submit" variant="primary" icon={Play} busy={start.busy} disabled={isRunning}>
            {t('start')}
          </Button>
        </Inline>
      </Form>
    </Card>
  )
}
