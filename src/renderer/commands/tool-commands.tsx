import { Pencil, Plug, Search, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { innerToolNames } from '@shared/agent'
import type { Arguments } from '@shared/call'
import type { ToolListing } from '@shared/tool'
import { runTool, useCurrentConversation } from '../conversation'
import { useQuery } from '../core'
import { useText } from '../i18n'
import { attempt, CommandItem, CommandItems, Dialog, Notice, showDialog } from '../ui'
import { fieldsOf } from './fields'
import { SchemaForm } from './schema-form'
import { useStrings } from './strings'

const icons: Partial<Record<ToolListing['effect'], LucideIcon>> = { read: Search, write: Pencil }

function ToolDialog({ tool, onClose }: { tool: ToolListing; onClose: () => void }): ReactNode {
  const t = useStrings()
  const text = useText()
  async function run(values: Arguments): Promise<void> {
    await runTool(tool.name, values)
    onClose()
  }
  return (
    <Dialog
      title={text(tool.title)}
      description={tool.source !== 'builtin' && tool.description}
      onClose={onClose}
    >
      <SchemaForm
        schema={tool.schema}
        submitLabel={t(tool.decision === 'ask' ? 'preview' : 'run')}
        onSubmit={run}
        onCancel={onClose}
      />
    </Dialog>
  )
}

/** The visible tools, in the `/` menu. */
export function ToolCommands({ onPick }: { onPick: () => void }): ReactNode {
  const t = useStrings()
  const text = useText()
  const resources = [...useCurrentConversation().resources]
  const subjects = ['library', 'catalogue'] as const
  // What is known shows at once, while the set's MCP servers start and tell the rest.
  const known = useQuery('tool.list', { resources }, subjects)
  const live = useQuery('tool.list', { resources, connect: true }, subjects)
  const tools = (live.data ?? known.data ?? []).filter(
    ({ name, hidden }) => !hidden && !innerToolNames.has(name),
  )

  function pick(tool: ToolListing): void {
    onPick()
    if (fieldsOf(tool.schema).length === 0) void attempt(() => runTool(tool.name, {}))
    else showDialog((close) => <ToolDialog tool={tool} onClose={close} />)
  }

  if (tools.length === 0) return <Notice problem={known.problem} />
  return (
    <CommandItems
      heading={t('tools')}
      items={tools}
      textsOf={({ name, title }) => [name, title.zh, title.en]}
    >
      {(tool) => (
        <CommandItem
          key={tool.name}
          value={tool.name}
          icon={icons[tool.effect] ?? Plug}
          trailing={tool.decision === 'ask' ? `${t('asks')} · ${tool.name}` : tool.name}
          onSelect={() => pick(tool)}
        >
          {text(tool.title)}
        </CommandItem>
      )}
    </CommandItems>
  )
}
