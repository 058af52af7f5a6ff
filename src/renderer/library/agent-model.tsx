import type { ReactNode } from 'react'
import type { Agent } from '@shared/agent'
import { useQuery } from '../core'
import { Field, Inline, NumberField, Section, Select, TextInput } from '../ui'
import { useStrings } from './strings'
import type { Draft } from './editing'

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
        <NumberField
          label={t('temperature')}
          min={0}
          max={2}
          fractions
          placeholder={t('modelsOwn')}
          value={draft.temperature}
          onChange={(temperature) => change({ temperature })}
        />
        <NumberField
          label={t('maxOutputTokens')}
          min={1}
          placeholder={t('modelsOwn')}
          value={draft.maxOutputTokens}
          onChange={(maxOutputTokens) => change({ maxOutputTokens })}
        />
      </Inline>
    </Section>
  )
}
