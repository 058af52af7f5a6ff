import { SquareSlash } from 'lucide-react'
import { useRef, type ReactNode } from 'react'
import { ToolCommands } from '../commands/tool-commands'
import { focusComposer } from '../conversation/composer-store'
import { FlowCommands } from '../flows/flow-commands'
import { PromptCommands } from '../mcp/prompt-commands'
import { CommandBox, IconButton, Popover } from '../ui'
import { useStrings } from './strings'

interface CommandMenuProps {
  open: boolean
  onOpen: () => void
  /** Gets what was searched for, or null once something is picked. */
  onClose: (search: string | null) => void
}

export function CommandMenu({ open, onOpen, onClose }: CommandMenuProps): ReactNode {
  const t = useStrings()
  const menu = useRef<HTMLDivElement>(null)
  const onPick = (): void => onClose(null)
  return (
    <Popover
      ref={menu}
      flush
      side="top"
      aria-label={t('commands')}
      open={open}
      onOpenChange={(opened) =>
        opened ? onOpen() : onClose(menu.current?.querySelector('input')?.value ?? '')
      }
      trigger={<IconButton size="small" icon={SquareSlash} label={t('commands')} />}
      onCloseAutoFocus={(event) => {
        event.preventDefault()
        if (!document.activeElement?.closest('[role=dialog]')) focusComposer()
      }}
    >
      <CommandBox label={t('commands')}>
        <FlowCommands onPick={onPick} />
        <ToolCommands onPick={onPick} />
        <PromptCommands onPick={onPick} />
      </CommandBox>
    </Popover>
  )
}
