import { Workflow } from 'lucide-react'
import type { ReactNode } from 'react'
import { useQuery } from '../core'
import { useText } from '../i18n'
import { CommandGroup, CommandItem } from '../ui'
import { askToStart } from './start-dialog'
import { useStrings } from './strings'

/** Every flow, in the `/` menu. */
export function FlowCommands({ onPick }: { onPick: () => void }): ReactNode {
  const t = useStrings()
  const text = useText()
  const flows = useQuery('flow.list', {}, ['library']).data
  return (
    flows && (
      <CommandGroup heading={t('flows')}>
        {flows.map((flow) => (
          <CommandItem
            key={flow.key}
            value={`flow ${flow.key}`}
            keywords={[flow.name.zh, flow.name.en]}
            icon={Workflow}
            trailing={flow.key}
            onSelect={() => {
              onPick()
              askToStart(flow)
            }}
          >
            {text(flow.name)}
          </CommandItem>
        ))}
      </CommandGroup>
    )
  )
}
