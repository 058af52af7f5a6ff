import { ChartColumn } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { traceDays, type Grouping, type Insights } from '@shared/contract/traces'
import { useQuery, type SettingsPage } from '../core'
import { useLanguage, useText } from '../i18n'
import { useAgentName } from '../library/use-agent-name'
import {
  Badge,
  EmptyState,
  Inline,
  Loaded,
  Page,
  Row,
  Rows,
  Section,
  Select,
  Stack,
  Switch,
  Tabs,
} from '../ui'
import { ExportSection } from './export-section'
import styles from './insights.module.css'
import { MeasureCard } from './measure-card'
import { measures } from './measures'
import { title, useStrings } from './strings'

const periods = [7, 14, traceDays]
const groupings = ['day', 'agent', 'model'] as const

function Errors({ errors }: Pick<Insights, 'errors'>): ReactNode {
  const t = useStrings()
  const text = useText()
  return (
    <Section title={t('errors')}>
      <Rows>
        {errors.map(({ tool, title: name, problem, count }) => (
          <Row key={`${tool} ${problem.code}`} title={text(name)} description={text(problem.message)}>
            <Badge>{t('times', { count })}</Badge>
          </Row>
        ))}
      </Rows>
    </Section>
  )
}

function Charts({
  insights: { by, total, groups, errors },
  asTable,
}: {
  insights: Insights
  asTable: boolean
}): ReactNode {
  const t = useStrings()
  const language = useLanguage()
  const nameOf = {
    day: (day: string) =>
      new Date(`${day}T00:00`).toLocaleDateString(language, { month: 'short', day: 'numeric' }),
    agent: useAgentName(),
    model: (name: string) => name,
  }[by]
  if (total.inputTokens + total.steps + total.callsDone + total.callsFailed + total.refused === 0) {
    return (
      <EmptyState icon={ChartColumn} title={t('emptyTitle')}>
        {t('emptyBody')}
      </EmptyState>
    )
  }
  const named = groups.map((group) => ({ ...group, name: group.key ? nameOf(group.key) : t('direct') }))
  return (
    <Stack gap={5}>
      <div className={styles.grid}>
        {measures.map((measure) => (
          <MeasureCard
            key={measure.name}
            measure={measure}
            total={total}
            groups={named}
            by={by}
            asTable={asTable}
          />
        ))}
      </div>
      {errors.length > 0 && <Errors errors={errors} />}
    </Stack>
  )
}

function InsightsPage(): ReactNode {
  const t = useStrings()
  const [days, setDays] = useState(7)
  const [by, setBy] = useState<Grouping>('day')
  const [asTable, setAsTable] = useState(false)
  const query = useQuery('insights.summary', { days, by }, ['conversations'])
  const choices = (
    <Inline gap={4}>
      <Switch label={t('asTable')} checked={asTable} onChange={setAsTable} />
      <Select
        aria-label={t('period')}
        value={String(days)}
        onChange={(value) => setDays(Number(value))}
        options={periods.map((period) => ({ value: String(period), label: t('lastDays', { days: period }) }))}
      />
    </Inline>
  )
  return (
    <Page title={t('title')} description={t('description')} actions={choices}>
      <Tabs value={by} onChange={setBy} tabs={groupings.map((value) => ({ value, label: t(`${value}Tab`) }))}>
        <Loaded query={query}>{(insights) => <Charts insights={insights} asTable={asTable} />}</Loaded>
      </Tabs>
      <ExportSection />
    </Page>
  )
}

export const page: SettingsPage = {
  id: 'insights',
  title,
  icon: ChartColumn,
  order: 36,
  Component: InsightsPage,
}
