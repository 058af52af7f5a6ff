import type { ReactNode } from 'react'
import type { Preferences } from '@shared/contract/settings'
import { request } from '../../core'
import { attempt, Row, Rows, Select } from '../../ui'
import { useStrings } from './strings'

const themes = ['system', 'light', 'dark'] as const

export function Appearance({ preferences }: { preferences: Preferences }): ReactNode {
  const t = useStrings()
  const update = (change: Partial<Preferences>): void =>
    void attempt(() => request('settings.update', change))
  return (
    <Rows>
      <Row title={t('language')}>
        <Select
          aria-label={t('language')}
          value={preferences.language ?? 'system'}
          onChange={(language) => update({ language: language === 'system' ? null : language })}
          options={[
            { value: 'system', label: t('system') },
            { value: 'zh', label: '中文' },
            { value: 'en', label: 'English' },
          ]}
        />
      </Row>
      <Row title={t('theme')}>
        <Select
          aria-label={t('theme')}
          value={preferences.theme}
          onChange={(theme) => update({ theme })}
          options={themes.map((value) => ({ value, label: t(value) }))}
        />
      </Row>
    </Rows>
  )
}
