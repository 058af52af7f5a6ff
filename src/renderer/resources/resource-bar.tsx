import { Eye } from 'lucide-react'
import type { ReactNode } from 'react'
import { innerTools } from '@shared/agent'
import { setResources, useCurrentConversation } from '../conversation'
import { useQuery } from '../core'
import { useFormat } from '../i18n'
import { Chip, showDialog, Tooltip } from '../ui'
import { configuration } from './choices'
import { ModelView } from './model-view'
import { ResourcePicker } from './resource-picker'
import styles from './resources.module.css'
import { SetMenu } from './set-menu'
import { useStrings } from './strings'

export function ResourceBar(): ReactNode {
  const t = useStrings()
  const format = useFormat()
  const { resources } = useCurrentConversation()
  const { data } = useQuery('agent.preview', { resources: [...resources] }, configuration)

  const visible = data?.tools.filter(({ hidden }) => !hidden) ?? []
  const tokens = visible.reduce((sum, tool) => sum + tool.tokens, data?.systemTokens ?? 0)
  // With tool search, what is sent depends on the request.
  const searching = visible.some(({ name }) => name === innerTools.findTools)
  const summary = [
    t('toolCount', { count: visible.length }),
    !searching && t('tokens', { tokens: format.number(tokens) }),
  ]

  const shown = data ? summary.filter(Boolean).join(' · ') : ''
  return (
    <section className={styles.bar} aria-label={t('bar')}>
      <ResourcePicker resources={resources} onChange={setResources} maxTags={4} />
      <SetMenu />
      <Tooltip text={t('view')}>
        <Chip
          icon={Eye}
          aria-label={`${t('view')} ${shown}`}
          onClick={() => showDialog((close) => <ModelView onClose={close} />)}
        >
          {shown}
        </Chip>
      </Tooltip>
    </section>
  )
}
