import { SlidersHorizontal } from 'lucide-react'
import type { ReactNode } from 'react'
import { useQuery, type SettingsPage } from '../../core'
import { Badge, CopyButton, Loaded, Muted, Notice, Page, Row, Rows, Section } from '../../ui'
import { Appearance } from './appearance'
import { History } from './history'
import { NetworkForm } from './network-form'
import { title, useStrings } from './strings'

function GeneralPage(): ReactNode {
  const t = useStrings()
  const preferences = useQuery('settings.get', {}, ['settings'])
  const about = useQuery('app.about', {})
  return (
    <Page title={t('title')}>
      {about.data?.secrets === 'memory' && (
        <Notice tone="warning" title={t('memoryTitle')}>
          {t('memoryHelp')}
        </Notice>
      )}
      <Loaded query={preferences}>
        {(data) => (
          <>
            <Section title={t('appearance')}>
              <Appearance preferences={data} />
            </Section>
            <Section title={t('history')}>
              <History keepDays={data.keepDays} />
            </Section>
            <Section title={t('network')} description={t('networkHelp')}>
              <NetworkForm saved={data.network} />
            </Section>
          </>
        )}
      </Loaded>
      <Section title={t('about')}>
        <Loaded query={about}>
          {({ version, dataFolder, secrets }) => (
            <Rows>
              <Row title={t('version')}>
                <Muted>Deskhand {version}</Muted>
              </Row>
              <Row title={t('dataFolder')} description={dataFolder}>
                <CopyButton text={dataFolder} />
              </Row>
              <Row title={t('secrets')}>
                <Badge tone={secrets === 'keychain' ? 'success' : 'warning'}>{t(secrets)}</Badge>
              </Row>
            </Rows>
          )}
        </Loaded>
      </Section>
    </Page>
  )
}

export const page: SettingsPage = {
  id: 'general',
  title,
  icon: SlidersHorizontal,
  order: 10,
  Component: GeneralPage,
}
