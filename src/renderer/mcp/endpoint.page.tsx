import { RadioTower } from 'lucide-react'
import type { ReactNode } from 'react'
import type { EndpointState } from '@shared/contract/mcp'
import { phrase } from '@shared/phrase'
import { request, useQuery, type SettingsPage } from '../core'
import { attempt, Loaded, Notice, Page, Row, Rows, Section, Switch, TextInput } from '../ui'
import { ClientConfigs } from './endpoint/client-configs'
import { ExposedTools } from './endpoint/exposed-tools'
import { useStrings } from './endpoint/strings'
import { Tokens } from './endpoint/tokens'
import styles from './mcp.module.css'

function EndpointSettings({ enabled, port, url, problem, tokens, tools }: EndpointState): ReactNode {
  const t = useStrings()
  const address = url ?? `http://127.0.0.1:${port}/mcp`
  const update = (change: { enabled?: boolean; port?: number }): Promise<boolean> =>
    attempt(() => request('endpoint.update', change))
  return (
    <>
      <Section>
        <Notice problem={problem} />
        <Rows>
          <Row
            title={t('listen')}
            description={url ? <span className={styles.target}>{url}</span> : t('off')}
          >
            <Switch
              label={t('listen')}
              hideLabel
              checked={enabled}
              onChange={(on) => update({ enabled: on })}
            />
          </Row>
          <Row title={t('port')}>
            <TextInput
              key={port}
              className={styles.port}
              type="number"
              aria-label={t('port')}
              min={1}
              max={65_535}
              defaultValue={port}
              onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
              onBlur={({ target }) =>
                target.value && target.valueAsNumber !== port && update({ port: target.valueAsNumber })
              }
            />
          </Row>
        </Rows>
      </Section>
      <ExposedTools tools={tools} />
      <Tokens url={address} tokens={tokens} />
      <Section title={t('clients')} description={t('clientsHint')}>
        <ClientConfigs url={address} />
      </Section>
    </>
  )
}

function EndpointPage(): ReactNode {
  const t = useStrings()
  const query = useQuery('endpoint.get', {}, ['mcp', 'catalogue'])
  return (
    <Page title={t('title')} description={t('intro')}>
      <Loaded query={query}>{(state) => <EndpointSettings {...state} />}</Loaded>
    </Page>
  )
}

export const page: SettingsPage = {
  id: 'endpoint',
  title: phrase('MCP 端点', 'MCP endpoint'),
  icon: RadioTower,
  order: 55,
  Component: EndpointPage,
}
