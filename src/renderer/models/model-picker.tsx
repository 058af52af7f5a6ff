import { Cpu, Settings2, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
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
  const current = choices.find(({ model }) => model.id === (modelId ?? overview.roles.main))
  const name = current?.model.name ?? t('chooseModel')

  return (
    <>
      <Menu
        side="top"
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
            onSelect={() => setModel(choice.model.id === overview.roles.main ? null : choice.model.id)}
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
