import { Building2, FileLock } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Managed, PolicyOverview } from '@shared/contract/policy'
import { useQuery, type SettingsPage } from '../core'
import { useFormat } from '../i18n'
import { Badge, EmptyState, Loaded, Notice, Page, Row, Rows, Section } from '../ui'
import { title, useStrings } from './strings'

function Overview({ overview }: { overview: PolicyOverview }): ReactNode {
  const t = useStrings()
  const format = useFormat()
  const { systemFile, files, managed, overruled, backendFixed, modelCompanyOwned } = overview
  const nameOf = (file: string): string => t(file === systemFile ? 'systemFile' : 'furtherFile')

  function describe({ key, value }: Managed): string {
    if (typeof value === 'number') return format.number(value)
    if (typeof value === 'boolean') return t(value ? 'on' : 'off')
    const marks = [
      key === 'backend' && backendFixed && t('fixed'),
      key === 'model' && modelCompanyOwned && t('own'),
    ]
    return [...value, ...marks.filter(Boolean)].join(' · ') || t('none')
  }

  if (files.length === 0) {
    return (
      <EmptyState icon={Building2} title={t('emptyTitle')}>
        {t('emptyBody', { path: systemFile })}
      </EmptyState>
    )
  }
  return (
    <>
      {overruled.length > 0 && (
        <Notice tone="warning">{t('overruled', { keys: overruled.join(', ') })}</Notice>
      )}
      <Section title={t('files')}>
        <Rows>
          {files.map((file) => (
            <Row key={file} icon={FileLock} title={nameOf(file)} description={file} />
          ))}
        </Rows>
      </Section>
      {managed.length > 0 && (
        <Section title={t('managed')}>
          <Rows>
            {managed.map((setting) => (
              <Row key={setting.key} title={t(setting.key)} description={describe(setting)}>
                {setting.files.map((file) => (
                  <Badge key={file}>{nameOf(file)}</Badge>
                ))}
              </Row>
            ))}
          </Rows>
        </Section>
      )}
    </>
  )
}

function PolicyPage(): ReactNode {
  const t = useStrings()
  const query = useQuery('policy.overview', {})
  return (
    <Page title={t('title')} description={t('description')}>
      <Loaded query={query}>{(overview) => <Overview overview={overview} />}</Loaded>
    </Page>
  )
}

export const page: SettingsPage = { id: 'policy', title, icon: Building2, order: 84, Component: PolicyPage }
