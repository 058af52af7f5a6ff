import type { ReactNode } from 'react'
import type { Agent } from '@shared/agent'
import { useQuery } from '../core'
import { Field, Inline, Section, Select, TextInput } from '../ui'
import { useStrings } from './strings'
import type { Draft } from './editing'

const numberOrNull = (text: string): number | null => (text === '' ? null : Number(text))

export function AgentModel({ draft, change }: Omit<Draft<Agent>, 'dirty'>): ReactNode {
  const t = useStrings()
  const models = useQuery('models.overview', {}, ['models']).data?.models ?? []
  const lost = draft.modelId !== null && !models.some(({ id }) => id === draft.modelId)
  const options = [
    { value: 'main', label: t('mainModel') },
    { value: 'cheap', label: t('cheapModel') },
    ...models.map(({ id, name }) => ({ value: id, label: name })),
    ...(lost ? [{ value: draft.modelId ?? '', label: t('lostModel') }] : []),
  ]
  const choose = (value: string): void =>
    change(value === 'main' || value === 'cheap' ? { modelId: null, tier: value } : { modelId: value })

  return (
    <Section title={t('modelAndLimits')}>
      <Inline fill gap={3}>
        <Field label={t('model')}>
          <Select value={draft.modelId ?? draft.tier} onChange={choose} options={options} />
        </Field>
        <Field label={t('maxSteps')}>
          <TextInput
            type="number"
            required
            min={1}
            max={100}
            defaultValue={draft.maxSteps}
            onChange={(text) => change({ maxSteps: Number(text) })}
          />
        </Field>
      </Inline>
      <Inline fill gap={3}>
        <Field label={t('temperature')}>
          <TextInput
            type="number"
            min={0}
            max={2}
            step="any"
            placeholder={t('modelsOwn')}
            defaultValue={draft.temperature ?? ''}
            onChange={(text) => change({ temperature: numberOrNull(text) })}
          />
        </Field>
        <Field label={t('maxOutputTokens')}>
          <TextInput
            type="number"
            min={1}
            placeholder={t('modelsOwn')}
            defaultValue={draft.maxOutputTokens ?? ''}
            onChange={(text) => change({ maxOutputTokens: numberOrNull(text) })}
          />
        </Field>
      </Inline>
    </Section>
  )
}
