import type { ReactNode } from 'react'
import { request } from '../../core'
import { attempt, confirm, Row, Rows, Select } from '../../ui'
import { useStrings } from './strings'

const usualDays = [30, 90, 180, 365]

export function History({ keepDays }: { keepDays: number | null }): ReactNode {
  const t = useStrings()
  async function keep(days: number | null): Promise<void> {
    const shortens = days !== null && days < (keepDays ?? Infinity)
    const question = {
      title: t('keepTitle', { days: days ?? 0 }),
      body: t('keepBody'),
      action: t('keepAction'),
    }
    if (shortens && !(await confirm({ ...question, danger: true }))) return
    await request('settings.update', { keepDays: days })
  }
  const choices = [...new Set([...usualDays, ...(keepDays ? [keepDays] : [])])]
  return (
    <Rows>
      <Row title={t('keep')} description={t('keepHelp')}>
        <Select
          aria-label={t('keep')}
          value={String(keepDays ?? '')}
          onChange={(days) => attempt(() => keep(days ? Number(days) : null))}
          options={[
            { value: '', label: t('forEver') },
            ...choices.map((count) => ({ value: String(count), label: t('days', { count }) })),
          ]}
        />
      </Row>
    </Rows>
  )
}
