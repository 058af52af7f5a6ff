import type { ReactNode } from 'react'
import type { Endpoint } from '@shared/contract/models'
import { apiPaths, isLoopback } from '@shared/models/address'
import { providerKeySchema, providers } from '@shared/models/providers'
import { useQuery } from '../core'
import { useText } from '../i18n'
import { Field, Notice, Select, TextInput } from '../ui'
import styles from './models.module.css'
import { useStrings } from './strings'
import type { ModelForm } from './use-model-form'

const placeholders: Partial<Record<Endpoint['provider'], string>> = {
  azure: 'https://example.openai.azure.com',
  custom: 'https://llm.example.com/v1',
}

export function AddressFields({ form }: { form: ModelForm }): ReactNode {
  const t = useStrings()
  const text = useText()
  const { provider, baseUrl } = form.endpoint
  const options = providerKeySchema.options.map((value) => ({ value, label: text(providers[value].name) }))
  return (
    <>
      <Field label={t('provider')}>
        <Select value={provider} options={options} onChange={form.chooseProvider} />
      </Field>
      <Field label={t('address')}>
        <TextInput
          required
          inputMode="url"
          placeholder={placeholders[provider]}
          value={baseUrl}
          onChange={(typed) => form.changeEndpoint({ baseUrl: typed })}
        />
      </Field>
    </>
  )
}

export function KeyField({ form, saved }: { form: ModelForm; saved?: Endpoint }): ReactNode {
  const t = useStrings()
  const about = useQuery('app.about', {}, [])
  const hadKey = saved?.key === 'saved'
  const moved = form.baseUrl !== saved?.baseUrl
  const optional = providers[form.endpoint.provider].kind !== 'hosted'
  return (
    <Field
      label={t('key')}
      hint={hadKey && moved ? t('keyDropped') : about.data?.secrets === 'memory' && t('keyInMemory')}
    >
      <TextInput
        type="password"
        autoComplete="off"
        placeholder={hadKey && !moved ? t('keyKept') : optional ? t('keyOptional') : undefined}
        value={form.endpoint.key ?? ''}
        onChange={(key) => form.changeEndpoint({ key: key || undefined })}
      />
    </Field>
  )
}

export function Destination({ form: { baseUrl, endpoint } }: { form: ModelForm }): ReactNode {
  const t = useStrings()
  if (!baseUrl) return null
  const unencrypted = baseUrl.startsWith('http:') && !isLoopback(baseUrl)
  return (
    <Notice tone={unencrypted ? 'warning' : 'neutral'}>
      <p>{t('destination')}</p>
      <p className={styles.address}>{baseUrl + apiPaths[endpoint.api]}</p>
      {unencrypted && <p>{t('unencrypted')}</p>}
    </Notice>
  )
}
