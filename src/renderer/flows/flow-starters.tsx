import { Workflow } from 'lucide-react'
import { use, type ReactNode } from 'react'
import { CatalogueContext } from '../calls/use-tool'
import { useCurrentConversation } from '../conversation'
import { useQuery } from '../core'
import { useText } from '../i18n'
import { Chip } from '../ui'
import { barredTools } from './barred-tools'
import styles from './flows.module.css'
import { askToStart } from './start-dialog'

/** The flows of the packs that are on, directly or within another pack, if the person may do their work. */
export function FlowStarters(): ReactNode {
  const text = useText()
  const packs = useQuery('library.list', {}, ['library']).data?.packs ?? []
  const flows = useQuery('flow.list', {}, ['library']).data ?? []
  const catalogue = use(CatalogueContext).data
  const on = new Set(useCurrentConversation().resources)
  for (const resource of on)
    for (const held of packs.find(({ key }) => resource === `pack:${key}`)?.resources ?? []) on.add(held)

  return (
    <div className={styles.starters}>
      {flows
        .filter((flow) => flow.packs.some((key) => on.has(`pack:${key}`)))
        .filter((flow) => catalogue && barredTools(flow, catalogue).length === 0)
        .map((flow) => (
          <Chip key={flow.key} icon={Workflow} onClick={() => askToStart(flow)}>
            {text(flow.name)}
          </Chip>
        ))}
    </div>
  )
}
