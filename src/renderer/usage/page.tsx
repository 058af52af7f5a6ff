import { Gauge } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { phrase } from '@shared/phrase'
import { useQuery, type SettingsPage } from '../core'
import { useFormat } from '../i18n'
import { useAgentName } from '../library/use-agent-name'
import { EmptyState, Loaded, Page, Section, Tabs } from '../ui'
import { QuotaCard } from './quota-card'
import { useStrings } from './strings'
import { UsageTable } from './usage-table'

const days = 30
const groupings = ['byDay', 'byAgent', 'byModel'] as const

function UsagePage(): ReactNode {
  const t = useStrings()
  const format = useFormat()
  const agentName = useAgentName()
  const quota = useQuery('usage.quota', {}, ['usage'])
  const summary = useQuery('usage.summary', { days }, ['usage'])
  const [grouping, setGrouping] = useState<(typeof groupings)[number]>('byDay')
  const nameOf = {
    byDay: (day: string) => format.date(Date.parse(`${day}T00:00`)),
    byAgent: (key: string) => (key === 'search_knowledge_base' ? t('knowledge') : agentName(key)),
    byModel: (name: string) => name,
  }

  return (
    <Page title={t('title')} description={t('description')}>
      <Section title={t('today')}>
        <Loaded query={quota}>{(loaded) => <QuotaCard key={loaded.personal} quota={loaded} />}</Loaded>
      </Section>
      <Section title={t('recent', { days })}>
        <Loaded query={summary}>
          {(rows) =>
            rows.byDay.length === 0 ? (
              <EmptyState icon={Gauge} title={t('emptyTitle')}>
                {t('emptyBody')}
              </EmptyState>
            ) : (
              <Tabs
                value={grouping}
                onChange={setGrouping}
                tabs={groupings.map((value) => ({ value, label: t(value) }))}
              >
                <UsageTable heading={t(grouping)} rows={rows[grouping]} nameOf={nameOf[grouping]} />
              </Tabs>
            )
          }
        </Loaded>
      </Section>
    </Page>
  )
}

export const page: SettingsPage = {
  id: 'usage',
  title: phrase('用量', 'Usage'),
  icon: Gauge,
  order: 35,
  Component: UsagePage,
}
