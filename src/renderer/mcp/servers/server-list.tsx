import { Globe, Plug, Plus, SquareTerminal } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { request, useQuery } from '../../core'
import { attempt, Button, Dialog, EmptyState, Loaded, Muted, Page, Row, Rows, Switch, Tabs } from '../../ui'
import styles from '../mcp.module.css'
import { ImportForm } from './import-form'
import { ServerForm } from './server-form'
import { StateBadge } from './state-badge'
import { useStrings } from './strings'

function AddDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useStrings()
  const [way, setWay] = useState<'paste' | 'form'>('paste')
  const tabs = (['paste', 'form'] as const).map((value) => ({ value, label: t(value) }))
  return (
    <Dialog title={t('addServer')} description={t('review')} size="large" onClose={onClose}>
      <Tabs value={way} onChange={setWay} tabs={tabs}>
        {/* Both stay mounted, so that a look at the other tab loses nothing typed. */}
        <div hidden={way !== 'paste'}>
          <ImportForm onClose={onClose} />
        </div>
        <div hidden={way !== 'form'}>
          <ServerForm onClose={onClose} />
        </div>
      </Tabs>
    </Dialog>
  )
}

export function ServerList({ onOpen }: { onOpen: (name: string) => void }): ReactNode {
  const t = useStrings()
  const query = useQuery('mcp.list', {}, ['mcp'])
  const [adding, setAdding] = useState(false)
  const add = (
    <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
      {t('addServer')}
    </Button>
  )
  return (
    <Page title={t('title')} description={t('intro')} actions={!!query.data?.length && add}>
      <Loaded query={query}>
        {(servers) =>
          servers.length === 0 ? (
            <EmptyState icon={Plug} title={t('none')} action={add}>
              {t('noneHint')}
            </EmptyState>
          ) : (
            <Rows>
              {servers.map(({ name, config, target, state, enabled, toolCount }) => (
                <Row
                  key={name}
                  icon={config.transport === 'stdio' ? SquareTerminal : Globe}
                  title={name}
                  description={<span className={styles.target}>{target}</span>}
                  onOpen={() => onOpen(name)}
                >
                  {toolCount !== null && <Muted>{t('toolCount', { count: toolCount })}</Muted>}
                  <StateBadge state={state} />
                  <Switch
                    label={t('enable', { name })}
                    hideLabel
                    checked={enabled}
                    onChange={(on) => attempt(() => request('mcp.update', { name, enabled: on }))}
                  />
                </Row>
              ))}
            </Rows>
          )
        }
      </Loaded>
      {adding && <AddDialog onClose={() => setAdding(false)} />}
    </Page>
  )
}
