import { Play } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Arguments } from '@shared/call'
import type { McpTool } from '@shared/contract/mcp'
import type { ToolListing } from '@shared/tool'
import { SchemaForm } from '../../commands/schema-form'
import { openConversation, request, useQuery } from '../../core'
import { useText } from '../../i18n'
import { attempt, Badge, Dialog, Gradually, IconButton, Row, Rows, Select, showDialog } from '../../ui'
import styles from '../mcp.module.css'
import { useStrings } from './strings'

/** In a conversation of its own, so that it passes the gate and is recorded like any other call. */
async function tryOut(server: string, tool: McpTool, args: Arguments): Promise<void> {
  const { id } = await request('conversation.create', {
    title: `${server} / ${tool.original}`.slice(0, 200),
    resources: [`mcp:${server}`],
  })
  await request('turn.call', { conversationId: id, tool: tool.name, arguments: args })
  openConversation(id)
}

interface ToolRowProps {
  server: string
  tool: McpTool
  listing: ToolListing | undefined
  /** The person has a rule of their own for it. */
  ruled: boolean
}

function ToolRow({ server, tool, listing, ruled }: ToolRowProps): ReactNode {
  const t = useStrings()
  const text = useText()
  const { name, original, description, hint, skipped } = tool
  const decision = listing?.decision ?? 'ask'
  const deniedElsewhere = decision === 'deny' && !ruled

  function openForm(): void {
    showDialog((close) => (
      <Dialog title={t('tryTool', { name: original })} description={description} onClose={close}>
        <SchemaForm
          schema={tool.schema}
          submitLabel={t('tryIt')}
          onSubmit={(args) => tryOut(server, tool, args).then(close)}
          onCancel={close}
        />
      </Dialog>
    ))
  }

  if (skipped) {
    return (
      <Row title={original} description={text(skipped.message)}>
        <Badge tone="warning">{t('skipped')}</Badge>
      </Row>
    )
  }
  return (
    <Row
      title={original}
      description={
        <>
          <div className={styles.clamped} title={description}>
            {deniedElsewhere ? text(listing?.hidden?.message) : description}
          </div>
          {name !== original && t('offeredAs', { name })}
        </>
      }
    >
      {hint && <Badge tone={hint === 'destructive' ? 'warning' : 'neutral'}>{t(hint)}</Badge>}
      <Select
        className={styles.rule}
        aria-label={t('rule', { name: original })}
        value={decision}
        disabled={deniedElsewhere}
        options={(['ask', 'allow', 'deny'] as const).map((value) => ({ value, label: t(value) }))}
        onChange={(chosen) =>
          attempt(() => request('rule.set', { pattern: name, decision: chosen === 'ask' ? null : chosen }))
        }
      />
      <IconButton
        icon={Play}
        label={t('tryTool', { name: original })}
        disabled={decision === 'deny'}
        onClick={openForm}
      />
    </Row>
  )
}

export function ToolRows({ server, tools }: { server: string; tools: readonly McpTool[] }): ReactNode {
  const listings = useQuery('tool.list', { resources: [`mcp:${server}`] }, ['catalogue']).data
  const rules = useQuery('rule.list', {}, ['catalogue']).data
  const byName = new Map(listings?.map((listing) => [listing.name, listing]))
  const ruled = new Set(rules?.map(({ pattern }) => pattern))
  return (
    <Gradually items={tools}>
      {(drawn) => (
        <Rows>
          {drawn.map((tool) => (
            <ToolRow
              key={tool.name}
              server={server}
              tool={tool}
              listing={byName.get(tool.name)}
              ruled={ruled.has(tool.name)}
            />
          ))}
        </Rows>
      )}
    </Gradually>
  )
}
