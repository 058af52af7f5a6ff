import { MessageSquareText } from 'lucide-react'
import type { ReactNode } from 'react'
import type { McpPrompt } from '@shared/contract/mcp'
import { addAttachment, setComposerText } from '../conversation'
import { request, useQuery } from '../core'
import { attempt, CommandItem, CommandItems, Dialog, showDialog } from '../ui'
import { useStrings } from './strings'
import { ValuesForm } from './values-form'

type Prompt = McpPrompt & { server: string }

/** It goes into the composer, so that the person reads it before a model does. */
async function insert({ server, name }: Prompt, values?: Record<string, string>): Promise<void> {
  const { text, attachments } = await request('mcp.getPrompt', { name: server, prompt: name, values })
  setComposerText(text)
  for (const attachment of attachments) addAttachment(attachment)
}

/** The servers' prompts, in the `/` menu. */
export function PromptCommands({ onPick }: { onPick: () => void }): ReactNode {
  const t = useStrings()
  const { data: prompts = [] } = useQuery('mcp.prompts', {}, ['catalogue'])

  function pick(prompt: Prompt): void {
    onPick()
    if (prompt.arguments.length === 0) return void attempt(() => insert(prompt))
    showDialog((close) => (
      <Dialog title={prompt.name} description={prompt.description} onClose={close}>
        <ValuesForm
          fields={prompt.arguments}
          submitLabel={t('insert')}
          onSubmit={(values) => insert(prompt, values).then(close)}
          onCancel={close}
        />
      </Dialog>
    ))
  }

  return (
    <CommandItems
      heading={t('prompts')}
      items={prompts}
      textsOf={({ server, name, description }) => [`${server}/${name}`, description]}
    >
      {(prompt) => (
        <CommandItem
          key={`${prompt.server}/${prompt.name}`}
          value={`${prompt.server}/${prompt.name}`}
          icon={MessageSquareText}
          description={prompt.description}
          trailing={prompt.server}
          onSelect={() => pick(prompt)}
        >
          {prompt.name}
        </CommandItem>
      )}
    </CommandItems>
  )
}
