import { SquareSlash } from 'lucide-react'
import type { ReactNode } from 'react'
import { ToolCommands } from '../commands/tool-commands'
import { focusComposer } from '../conversation/composer-store'
import { PromptCommands } from '../mcp/prompt-commands'
import { CommandBox, IconButton, Popover } from '../ui'
import { useStrings } from './strings'

interface CommandMenuProps {
  open: boolean
  onOpenChange: (open: boolean) => void
  onPick: () => void
}

export function CommandMenu({ open, onOpenChange, onPick }: CommandMenuProps): ReactNode {
  const t = useStrings()
  return (
    <Popover
      flush
      side="top"
      aria-label={t('commands')}
      open={open}
      onOpenChange={onOpenChange}
      trigger={<IconButton size="small" icon={SquareSlash} label={t('commands')} />}
      onCloseAutoFocus={(event) => {
        event.preventDefault()
        if (!document.activeElement?.closest('[role=dialog]')) focusComposer()
      }}
    >
      <CommandBox label={t('commands')}>
        <ToolCommands onPick={onPick} />
        <PromptCommands onPick={onPick} />
      </CommandBox>
    </Popover>
  )
}
