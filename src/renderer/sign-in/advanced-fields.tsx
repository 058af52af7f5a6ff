import type { ReactNode } from 'react'
import { Disclosure, Field, Stack, TextArea, TextInput } from '../ui'
import { edit, type Draft } from './draft'
import { useStrings } from './strings'
import { TimeZoneSelect } from './time-zone-select'

interface AdvancedFieldsProps {
  draft: Draft
  locked: Partial<Draft>
  /** The last attempt failed over one of these. */
  needed: boolean
}

export function AdvancedFields({ draft, locked, needed }: AdvancedFieldsProps): ReactNode {
  const t = useStrings()
  const hint = (field: 'publicKey' | 'clientId' | 'timeZone'): string =>
    t(locked[field] ? 'managed' : `${field}Help`)
  return (
    <Disclosure key={String(needed)} summary={t('advanced')} defaultOpen={needed}>
      <Stack>
        <Field label={t('publicKey')} hint={hint('publicKey')}>
          <TextArea
            mono
            rows={3}
            placeholder={t('stock')}
            value={draft.publicKey}
            disabled={!!locked.publicKey}
            onChange={(publicKey) => edit({ publicKey })}
          />
        </Field>
        <Field label={t('clientId')} hint={hint('clientId')}>
          <TextInput
            mono
            placeholder={t('stock')}
            value={draft.clientId}
            disabled={!!locked.clientId}
            onChange={(clientId) => edit({ clientId })}
          />
        </Field>
        <Field label={t('timeZone')} hint={hint('timeZone')}>
          <TimeZoneSelect
            value={draft.timeZone}
            disabled={!!locked.timeZone}
            onChange={(timeZone) => edit({ timeZone })}
          />
        </Field>
      </Stack>
    </Disclosure>
  )
}
