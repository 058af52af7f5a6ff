import type { ReactNode } from 'react'
import { providers } from '@shared/models/providers'
import { Checkbox, Disclosure, Field, Inline, Muted, NumberField, Select, Stack } from '../ui'
import { useStrings } from './strings'
import type { ModelForm } from './use-model-form'

const apis = [
  { value: 'chat', label: 'Chat Completions' },
  { value: 'responses', label: 'Responses' },
] as const

const prices = ['inputPrice', 'cachedPrice', 'outputPrice'] as const
const concurrencies = [1, 2, 4, 8, 16, 32]

export function AdvancedFields({ form }: { form: ModelForm }): ReactNode {
  const t = useStrings()
  const { endpoint, model, changeEndpoint, changeModel } = form
  return (
    <Disclosure summary={t('advanced')}>
      <Stack>
        <Inline fill>
          <NumberField
            label={t('contextWindow')}
            min={1000}
            placeholder={String(providers[endpoint.provider].contextWindow)}
            value={model.contextWindow}
            onChange={(contextWindow) => changeModel({ contextWindow })}
          />
          <NumberField
            label={t('maxOutputTokens')}
            min={1}
            placeholder={t('unset')}
            value={model.maxOutputTokens}
            onChange={(maxOutputTokens) => changeModel({ maxOutputTokens })}
          />
        </Inline>
        <Inline fill>
          <NumberField
            label={t('temperature')}
            min={0}
            max={2}
            fractions
            placeholder={t('unset')}
            value={model.temperature}
            onChange={(temperature) => changeModel({ temperature })}
          />
          <Field label={t('api')}>
            <Select value={endpoint.api} options={apis} onChange={(api) => changeEndpoint({ api })} />
          </Field>
        </Inline>
        <Inline fill>
          <Field label={t('concurrency')}>
            <Select
              value={String(endpoint.concurrency)}
              options={concurrencies.map((count) => ({ value: String(count), label: String(count) }))}
              onChange={(count) => changeEndpoint({ concurrency: Number(count) })}
            />
          </Field>
          <NumberField
            label={t('idleSeconds')}
            min={1}
            max={3600}
            placeholder={t('automatic')}
            value={endpoint.idleSeconds}
            onChange={(idleSeconds) => changeEndpoint({ idleSeconds })}
          />
        </Inline>
        <Stack gap={1}>
          <Inline fill>
            {prices.map((price) => (
              <NumberField
                key={price}
                label={t(price)}
                min={0}
                fractions
                value={model[price]}
                onChange={(value) => changeModel({ [price]: value })}
              />
            ))}
          </Inline>
          <Muted>{t('priceHint')}</Muted>
        </Stack>
        <Inline gap={5}>
          <Checkbox label={t('tools')} checked={model.tools} onChange={(tools) => changeModel({ tools })} />
          <Checkbox
            label={t('vision')}
            checked={model.vision}
            onChange={(vision) => changeModel({ vision })}
          />
        </Inline>
      </Stack>
    </Disclosure>
  )
}
