import { Bot, Plus, UserRound } from 'lucide-react'
import type { ReactNode } from 'react'
import { entryAgentKey } from '@shared/agent'
import { phrase } from '@shared/phrase'
import type { SettingsPage } from '../core'
import { useText } from '../i18n'
import { UseHere, useIsOn } from '../resources/use-here'
import { Button, Loaded, Page, Row, Rows } from '../ui'
import { AgentEditor } from './agent-editor'
import { StandingBadges } from './naming'
import { useStrings } from './strings'
import { useShelf } from './editing'

function AgentsPage(): ReactNode {
  const t = useStrings()
  const text = useText()
  const isOn = useIsOn()
  const { library, editing, edit, close } = useShelf('agent')
  if (editing !== null)
    return <AgentEditor agent={library.data?.agents.find(({ key }) => key === editing)} onClose={close} />

  return (
    <Page
      title={t('agents')}
      description={t('agentsIntro')}
      actions={
        <Button variant="primary" icon={Plus} onClick={() => edit('')}>
          {t('newAgent')}
        </Button>
      }
    >
      <Loaded query={library}>
        {({ agents }) => (
          <Rows>
            {agents.map(({ key, name, description, origin, edited }) => (
              <Row
                key={key}
                icon={key === entryAgentKey ? Bot : UserRound}
                title={text(name)}
                description={text(description)}
                onOpen={() => edit(key)}
              >
                <StandingBadges origin={origin} edited={edited} />
                {key !== entryAgentKey && <UseHere resource={`expert:${key}`} on={isOn(`expert:${key}`)} />}
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
    </Page>
  )
}

export const page: SettingsPage = {
  id: 'agents',
  title: phrase('智能体', 'Agents'),
  icon: Bot,
  order: 40,
  Component: AgentsPage,
}
