import type { ReactNode } from 'react'
import type { Pack } from '@shared/agent'
import type { Standing } from '@shared/contract/library'
import { verbatim } from '@shared/phrase'
import { useLanguage } from '../i18n'
import { Badge, Field, Inline, TextInput } from '../ui'
import { useStrings } from './strings'

type Named = Pick<Pack, 'key' | 'name' | 'description'>

export function KeyField(props: {
  label: string
  value: string
  fixed: boolean
  onChange: (key: string) => void
}): ReactNode {
  const t = useStrings()
  return (
    <Field label={props.label} hint={!props.fixed && t('keyHint')}>
      <TextInput
        mono
        required
        pattern="[a-z0-9]+(-[a-z0-9]+)*"
        maxLength={64}
        disabled={props.fixed}
        value={props.value}
        onChange={props.onChange}
      />
    </Field>
  )
}

interface NamingProps {
  draft: Named
  isNew: boolean
  hint?: string
  change: (fields: Partial<Named>) => void
}

export function Naming({ draft, isNew, hint, change }: NamingProps): ReactNode {
  const t = useStrings()
  const language = useLanguage()
  // New wording stands for both languages, or the model and half the readers would still get the old.
  const wording = (field: 'name' | 'description'): { value: string; onChange: (text: string) => void } => ({
    value: draft[field][language],
    onChange: (text) => change({ [field]: verbatim(text) }),
  })
  return (
    <>
      <Inline fill gap={3}>
        <Field label={t('name')}>
          <TextInput required maxLength={100} {...wording('name')} />
        </Field>
        <KeyField label={t('key')} value={draft.key} fixed={!isNew} onChange={(key) => change({ key })} />
      </Inline>
      <Field label={t('description')} hint={hint}>
        <TextInput maxLength={1000} {...wording('description')} />
      </Field>
    </>
  )
}

export function StandingBadges({ origin, edited }: Standing): ReactNode {
  const t = useStrings()
  return (
    <>
      {origin === 'provided' && <Badge>{t('provided')}</Badge>}
      {edited && <Badge>{t('edited')}</Badge>}
    </>
  )
}
