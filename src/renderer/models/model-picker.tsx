import { Cpu, Settings2, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { entryAgentKey } from '@shared/agent'
import { setModel, useCurrentConversation } from '../conversation'
import { openSettings, useQuery } from '../core'
import { useText } from '../i18n'
import { Badge, Chip, Menu, MenuItem, MenuSeparator } from '../ui'
import { QuotaChip } from '../usage/quota-chip'
import { choicesOf, type Choice } from './choices'
import { showModelForm } from './connect-model-form'
import styles from './models.module.css'
import { useStrings } from './strings'

export function ModelPicker(): ReactNode {
  const t = useStrings()
  const text = useText()
  const { modelId } = useCurrentConversation()
  const overview = useQuery('models.overview', {}, ['models']).data
  const agents = useQuery('library.list', {}, ['library']).data?.agents
  if (!overview) return null

  const choices = choicesOf(overview)
  if (choices.length === 0) {
    return (
      <Chip icon={Cpu} onClick={() => showModelForm(t('connectModel'))}>
        {t('connectModel')}
      </Chip>
    )
  }

  const warnings = ({ model, endpoint }: Choice): string[] =>
    [
      !endpoint.allowed && t('forbidden'),
      endpoint.key === 'lost' && t('keyLost'),
      !model.tools && t('noTools'),
      ...model.notices.map((notice) => text(notice)),
    ].filter((warning) => warning !== false)
  // A conversation with no model of its own gets the entry agent's.
  const entry = agents?.find(({ key }) => key === entryAgentKey)
  const defaultId = entry?.modelId ?? overview.roles[entry?.tier ?? 'main'] ?? overview.roles.main
  const current = choices.find(({ model }) => model.id === (modelId ?? defaultId))
  const name = current?.model.name ?? t('chooseModel')

  return (
    <>
      <Menu
        side="top"
        align="end"
        trigger={
          <Chip
            icon={current && warnings(current).length === 0 ? Cpu : TriangleAlert}
            aria-label={t('picker', { name })}
          >
            <span className={styles.pickerName}>{name}</span>
          </Chip>
        }
      >
        {choices.map((choice) => (
          <MenuItem
            key={choice.model.id}
            checked={choice === current}
            disabled={!choice.endpoint.allowed}
            description={[choice.host, ...warnings(choice)].join(' · ')}
            trailing={choice.endpoint.companyOwned && <Badge tone="success">{t('own')}</Badge>}
            onSelect={() => setModel(choice.model.id)}
          >
            {choice.model.name}
          </MenuItem>
        ))}
        <MenuSeparator />
        <MenuItem icon={Settings2} onSelect={() => openSettings('models')}>
          {t('manage')}
        </MenuItem>
      </Menu>
      <QuotaChip />
    </>
  )
}
