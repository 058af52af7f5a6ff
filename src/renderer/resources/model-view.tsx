import { useState, type ReactNode } from 'react'
import { entryAgentKey, innerTools } from '@shared/agent'
import type { Output } from '@shared/contract'
import { keysOfType } from '@shared/resource'
import type { ToolListing } from '@shared/tool'
import { switchOn, useCurrentConversation } from '../conversation'
import { request, useAction, useQuery } from '../core'
import { useFormat, useText } from '../i18n'
import {
  Badge,
  Button,
  Code,
  Dialog,
  EmptyState,
  Gradually,
  Inline,
  Loaded,
  Muted,
  Notice,
  Row,
  Rows,
  SearchInput,
  Select,
  Stack,
  Tabs,
  useCommonStrings,
} from '../ui'
import { configuration, holders, useChoices } from './choices'
import styles from './resources.module.css'
import { useStrings } from './strings'
import { ownResource, toolsThatFit, ToolTitle } from './tool-title'

function ToolRows({ tools }: { tools: ToolListing[] }): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const text = useText()
  const format = useFormat()
  if (tools.length === 0) return <EmptyState title={common('noMatches')} />
  return (
    <Gradually items={tools}>
      {(drawn) => (
        <Rows>
          {drawn.map((tool) => (
            <Row key={tool.name} title={<ToolTitle tool={tool} />} description={text(tool.hidden?.message)}>
              {!tool.hidden && <Muted>{t('tokens', { tokens: format.number(tool.tokens) })}</Muted>}
              {!tool.hidden && (
                <Badge tone={tool.decision === 'ask' ? 'warning' : 'success'}>{t(tool.decision)}</Badge>
              )}
              {tool.hidden?.code === 'not_in_set' && (
                <Button size="small" onClick={() => switchOn(ownResource(tool))}>
                  {t('switchOn')}
                </Button>
              )}
            </Row>
          ))}
        </Rows>
      )}
    </Gradually>
  )
}

function Seen({ preview, search }: { preview: Output<'agent.preview'>; search: string }): ReactNode {
  const t = useStrings()
  const [tab, setTab] = useState<'visible' | 'hidden' | 'prompt'>('visible')
  const fitting = toolsThatFit(preview.tools, search)
  const visible = fitting.filter(({ hidden }) => !hidden)
  const hidden = fitting.filter((tool) => tool.hidden)
  const tabs = [
    { value: 'visible', label: t('visible', { count: visible.length }) },
    { value: 'hidden', label: t('hidden', { count: hidden.length }) },
    { value: 'prompt', label: t('prompt') },
  ] as const
  return (
    <>
      <Notice>{preview.tools.some(({ name }) => name === innerTools.findTools) && t('searching')}</Notice>
      <Tabs value={tab} onChange={setTab} tabs={tabs}>
        <div className={styles.listing}>
          {tab === 'prompt' ? (
            <Code>{preview.system}</Code>
          ) : (
            <ToolRows tools={tab === 'visible' ? visible : hidden} />
          )}
        </div>
      </Tabs>
    </>
  )
}

/** "What the model sees": every tool with its reason, for the entry agent and for each expert that is on. */
export function ModelView({ onClose }: { onClose: () => void }): ReactNode {
  const t = useStrings()
  const text = useText()
  const resources = [...useCurrentConversation().resources]
  const [expertKey, setExpertKey] = useState(entryAgentKey)
  const [search, setSearch] = useState('')
  const preview = useQuery('agent.preview', { resources, expertKey }, configuration)
  const unknown = useQuery('resource.unknown', { resources }, configuration).data ?? []
  const connect = useAction(() => request('tool.list', { resources, connect: true }).then(preview.reload))

  const on = [...resources, ...holders(useChoices().data ?? [], resources).keys()]
  const agents = useQuery('library.list', {}, ['library']).data?.agents ?? []
  const options = agents
    .filter(({ key }) => key === entryAgentKey || on.includes(`expert:${key}`))
    .map(({ key, name }) => ({ value: key, label: text(name) }))
  const footer = keysOfType(on, 'mcp').length > 0 && (
    <Button busy={connect.busy} onClick={() => connect.run()}>
      {t('connect')}
    </Button>
  )

  return (
    <Dialog size="large" title={t('view')} description={t('viewIntro')} onClose={onClose} footer={footer}>
      <Stack>
        <Inline fill>
          <SearchInput value={search} onChange={setSearch} />
          {options.length > 1 && (
            <Select aria-label={t('agent')} value={expertKey} onChange={setExpertKey} options={options} />
          )}
        </Inline>
        <Notice tone="warning">
          {unknown.length > 0 && t('unknownList', { names: unknown.join(', ') })}
        </Notice>
        <Notice problem={connect.problem} />
        <Loaded query={preview}>{(data) => <Seen preview={data} search={search} />}</Loaded>
      </Stack>
    </Dialog>
  )
}
