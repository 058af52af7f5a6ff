import { Wrench } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { innerToolNames } from '@shared/agent'
import { phrase } from '@shared/phrase'
import type { Decision } from '@shared/rule'
import type { ToolListing } from '@shared/tool'
import { useCurrentConversation } from '../conversation'
import { request, useQuery, type SettingsPage } from '../core'
import { useText } from '../i18n'
import { configuration } from '../resources/choices'
import { ownResource, toolsThatFit, ToolTitle } from '../resources/tool-title'
import { UseHere } from '../resources/use-here'
import {
  attempt,
  EmptyState,
  Gradually,
  Loaded,
  Page,
  Row,
  Rows,
  SearchInput,
  Section,
  useCommonStrings,
} from '../ui'
import { DecisionSelect, RuleList } from './rule-list'
import { useStrings } from './strings'

function setRule(pattern: string, decision: Decision | null): void {
  void attempt(() => request('rule.set', { pattern, decision }))
}

function ToolRow({ tool, decision }: { tool: ToolListing; decision: Decision | undefined }): ReactNode {
  const t = useStrings()
  const text = useText()
  const obstacle = tool.hidden?.code === 'not_in_set' ? null : tool.hidden
  const standing = obstacle ? text(obstacle.message) : t(tool.decision === 'ask' ? 'asks' : 'runs')
  return (
    <Row title={<ToolTitle tool={tool} />} description={standing}>
      {!obstacle && <UseHere resource={ownResource(tool)} on={!tool.hidden} />}
      <DecisionSelect
        pattern={tool.name}
        decision={decision}
        canAllow={tool.effect !== 'write'}
        onSet={setRule}
      />
    </Row>
  )
}

function ToolsPage(): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const [search, setSearch] = useState('')
  const resources = [...useCurrentConversation().resources]
  const tools = useQuery('tool.list', { resources }, configuration)
  const rules = useQuery('rule.list', {}, configuration).data ?? []

  function list(all: ToolListing[]): ReactNode {
    const fitting = toolsThatFit(all, search).filter(
      ({ name, source }) => !innerToolNames.has(name) && name !== source,
    )
    if (fitting.length === 0) return <EmptyState title={common('noMatches')} />
    return (
      <Gradually items={fitting}>
        {(drawn) => (
          <Rows>
            {drawn.map((tool) => (
              <ToolRow
                key={tool.name}
                tool={tool}
                decision={rules.find(({ pattern }) => pattern === tool.name)?.decision}
              />
            ))}
          </Rows>
        )}
      </Gradually>
    )
  }

  return (
    <Page title={t('tools')} description={t('toolsIntro')}>
      <RuleList title={t('myRules')} hint={t('myRulesHint')} rules={rules} onSet={setRule} />
      <Section title={t('catalogue')} actions={<SearchInput value={search} onChange={setSearch} />}>
        <Loaded query={tools}>{list}</Loaded>
      </Section>
    </Page>
  )
}

export const page: SettingsPage = {
  id: 'tools',
  title: phrase('工具', 'Tools'),
  icon: Wrench,
  order: 46,
  Component: ToolsPage,
}
