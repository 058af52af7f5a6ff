import { Workflow } from 'lucide-react'
import type { ReactNode } from 'react'
import { useQuery } from '../core'
import { useText } from '../i18n'
import { CommandItem, CommandItems } from '../ui'
import { askToStart } from './start-dialog'
import { useStrings } from './strings'

/** Every flow, in the `/` menu. */
export function FlowCommands({ onPick }: { onPick: () => void }): ReactNode {
  const t = useStrings()
  const text = useText()
  const flows = useQuery('flow.list', {}, ['library']).data
  return (
    flows && (
      <CommandItems
        heading={t('flows')}
        items={flows}
        textsOf={({ key, name }) => ['flow', key, name.zh, name.en]}
      >
        {(flow) => (
          <CommandItem
            key={flow.key}
            value={`flow ${flow.key}`}
            icon={Workflow}
            trailing={flow.key}
            onSelect={() => {
              onPick()
              askToStart(flow)
            }}
          >
            {text(flow.name)}
          </CommandItem>
        )}
      </CommandItems>
    )
  )
}
