import { Cpu, EyeOff, Plug } from 'lucide-react'
import type { ReactNode } from 'react'
import { openSettings, useQuery, type SettingsPage } from '../core'
import { ExportSection } from '../insights/export-section'
import { Loaded, Muted, Page, Row, Rows, Section } from '../ui'
import { EraseRow } from './erase-row'
import { title, useStrings } from './strings'

function PrivacyPage(): ReactNode {
  const t = useStrings()
  const models = useQuery('models.overview', {}, ['models'])
  const servers = useQuery('mcp.list', {}, ['mcp']).data ?? []
  return (
    <Page title={t('title')} description={t('description')}>
      <Section title={t('models')} description={t('modelsHelp')}>
        <Loaded query={models}>
          {({ endpoints }) =>
            endpoints.some(({ allowed }) => allowed) ? (
              <Rows>
                {endpoints
                  .filter(({ allowed }) => allowed)
                  .map(({ id, baseUrl, companyOwned }) => (
                    <Row
                      key={id}
                      icon={Cpu}
                      title={baseUrl}
                      description={t(companyOwned ? 'real' : 'placeholders')}
                      onOpen={() => openSettings('models')}
                    />
                  ))}
              </Rows>
            ) : (
              <Muted>{t('noModel')}</Muted>
            )
          }
        </Loaded>
      </Section>
      <Section title={t('servers')} description={t('serversHelp')}>
        {servers.length > 0 && (
          <Rows>
            {servers.map(({ name, trustedBy }) => (
              <Row
                key={name}
                icon={Plug}
                title={name}
                description={t(trustedBy ? 'trusted' : 'asks')}
                onOpen={() => openSettings('mcp')}
              />
            ))}
          </Rows>
        )}
      </Section>
      <ExportSection />
      <Section title={t('thisComputer')}>
        <EraseRow />
      </Section>
    </Page>
  )
}

export const page: SettingsPage = { id: 'privacy', title, icon: EyeOff, order: 80, Component: PrivacyPage }
