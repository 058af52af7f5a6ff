import { addDays, parseISO } from 'date-fns'
import type { ReactNode } from 'react'
import { auditLabels, outcomeNames, type AuditFilter, type Outcome } from '@shared/contract/audit'
import { useText } from '../i18n'
import { Field, Select, TextInput } from '../ui'
import styles from './audit.module.css'
import { useStrings } from './strings'

/** The filter as it is typed. Days are the person's own, and both ends count. */
export interface FilterDraft {
  text: string
  outcome: Outcome | ''
  from: string
  until: string
}

export const noFilter: FilterDraft = { text: '', outcome: '', from: '', until: '' }

export function filterOf({ text, outcome, from, until }: FilterDraft): AuditFilter {
  return {
    text,
    outcome: outcome || null,
    from: from ? parseISO(from).getTime() : null,
    until: until ? addDays(parseISO(until), 1).getTime() : null,
  }
}

export function FilterBar({
  draft,
  onChange,
}: {
  draft: FilterDraft
  onChange: (draft: FilterDraft) => void
}): ReactNode {
  const t = useStrings()
  const text = useText()
  const outcomes = Object.entries(outcomeNames)
    .filter(([outcome]) => outcome !== 'proposed')
    .map(([value, name]) => ({ value: value as Outcome, label: text(name) }))
  return (
    <div className={styles.filter}>
      <Field label={t('search')}>
        <TextInput
          type="search"
          maxLength={200}
          placeholder={t('searchHint')}
          value={draft.text}
          onChange={(typed) => onChange({ ...draft, text: typed })}
        />
      </Field>
      <Field label={text(auditLabels.outcome)}>
        <Select
          value={draft.outcome}
          options={[{ value: '', label: t('anyOutcome') }, ...outcomes]}
          onChange={(outcome) => onChange({ ...draft, outcome })}
        />
      </Field>
      {(['from', 'until'] as const).map((end) => (
        <Field key={end} label={t(end)}>
          <TextInput
            type="date"
            max="9999-12-31"
            value={draft[end]}
            onChange={(day) => onChange({ ...draft, [end]: day })}
          />
        </Field>
      ))}
    </div>
  )
}
