import type { ReactNode } from 'react'
import type { ModelOverview, Roles } from '@shared/contract/models'
import { request } from '../core'
import { attempt, Row, Rows, Section, Select } from '../ui'
import { choicesOf, type Choice } from './choices'
import styles from './models.module.css'
import { useStrings } from './strings'

const unsetLabels = { main: 'chooseModel', cheap: 'sameAsMain', fallback: 'none' } as const

export function RolesSection({ overview }: { overview: ModelOverview }): ReactNode {
  const t = useStrings()
  const choices = choicesOf(overview)
  const holder = (role: keyof Roles): Choice | undefined =>
    choices.find(({ model }) => model.id === overview.roles[role])
  const mainIsFixed = overview.roles.main === 'policy' || overview.roles.main === 'environment'
  const options = choices.map(({ model, endpoint, host }) => ({
    value: model.id,
    label: `${model.name} · ${host}`,
    disabled: !endpoint.allowed,
  }))

  return (
    <Section title={t('roles')}>
      <Rows>
        {(['main', 'cheap', 'fallback'] as const).map((role) => (
          <Row
            key={role}
            title={t(role)}
            description={
              <>
                {t(`${role}Hint`)}
                {holder('main')?.endpoint.companyOwned && holder(role)?.endpoint.companyOwned === false && (
                  <span className={styles.notice}>{t('lessPrivate')}</span>
                )}
              </>
            }
          >
            <Select
              className={styles.role}
              aria-label={t(role)}
              disabled={role === 'main' && mainIsFixed}
              value={overview.roles[role] ?? ''}
              options={[{ value: '', label: t(unsetLabels[role]), disabled: role === 'main' }, ...options]}
              onChange={(id) => attempt(() => request('models.setRoles', { [role]: id || null }))}
            />
          </Row>
        ))}
      </Rows>
    </Section>
  )
}
