import type { ReactNode } from 'react'
import type { Captcha, ServerInfo } from '@shared/contract/accounts'
import { useText } from '../i18n'
import { Field, Select, TextInput, Tooltip } from '../ui'
import { edit } from './draft'
import styles from './sign-in.module.css'
import { useStrings } from './strings'
import type { Server } from './use-server'

export function AddressField({
  address,
  managed,
  server,
}: {
  address: string
  managed: boolean
  server: Server
}): ReactNode {
  const t = useStrings()
  const text = useText()
  const { found, problem, looking, lookUp } = server
  const status = found
    ? t('found', { generation: found.generation, address: found.address })
    : t(looking ? 'looking' : 'addressHelp')
  return (
    <Field
      label={t('address')}
      hint={managed ? t('managed') : status}
      error={problem && text(problem.message)}
    >
      <TextInput
        required
        inputMode="url"
        placeholder="https://oa.example.com"
        value={address}
        disabled={managed}
        onChange={(typed) => edit({ address: typed })}
        onBlur={() => address.trim() && !found && !looking && lookUp(address)}
      />
    </Field>
  )
}

interface TenantFieldProps {
  tenants: ServerInfo['tenants']
  tenantId: string
  managed: boolean
}

/** Nothing where there is nothing to choose. */
export function TenantField({ tenants, tenantId, managed }: TenantFieldProps): ReactNode {
  const t = useStrings()
  if (tenants && tenants.length < 2) return null
  const control = { value: tenantId, disabled: managed, onChange: (id: string) => edit({ tenantId: id }) }
  return (
    <Field label={t(tenants ? 'tenant' : 'tenantId')} hint={managed && t('managed')}>
      {tenants ? (
        <Select options={tenants.map(({ id, name }) => ({ value: id, label: name }))} {...control} />
      ) : (
        <TextInput placeholder="000000" {...control} />
      )}
    </Field>
  )
}

interface CaptchaFieldProps {
  captcha: Captcha
  answer: string
  onAnswer: (answer: string) => void
  onRenew: () => void
}

export function CaptchaField({ captcha, answer, onAnswer, onRenew }: CaptchaFieldProps): ReactNode {
  const t = useStrings()
  return (
    <Field label={t('captcha')}>
      <div className={styles.captcha}>
        <TextInput required autoComplete="off" value={answer} onChange={onAnswer} />
        <Tooltip text={t('newCaptcha')}>
          <button type="button" onClick={onRenew}>
            <img src={captcha.image} alt={t('newCaptcha')} />
          </button>
        </Tooltip>
      </div>
    </Field>
  )
}
