import { Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import type { ResourceChoice } from '@shared/contract/library'
import type { ResourceSet } from '@shared/resource'
import { useQuery } from '../core'
import { useFormat, useText } from '../i18n'
import { Chip, CommandBox, CommandItem, CommandItems, Muted, Notice, Popover } from '../ui'
import { configuration, groupOf, groups, holders, icons, useChoices } from './choices'
import { useStrings } from './strings'
import { Tag, Tags } from './tag'

interface PickerProps {
  resources: ResourceSet
  onChange: (resources: string[]) => void
  /** Further tags are only counted. */
  maxTags?: number
}

function ChoiceList({
  choices,
  resources,
  onChange,
}: PickerProps & { choices: ResourceChoice[] }): ReactNode {
  const t = useStrings()
  const text = useText()
  const format = useFormat()
  const held = holders(choices, resources)

  function item({ resource, name, description, tokens, obstacle }: ResourceChoice): ReactNode {
    const picked = resources.includes(resource)
    const holder = picked ? undefined : held.get(resource)
    const about = holder ? t('heldBy', { name: text(holder.name) }) : text(description)
    return (
      <CommandItem
        key={resource}
        value={resource}
        icon={icons[groupOf(resource)]}
        description={obstacle ? text(obstacle.message) : about}
        trailing={tokens === null ? t('notStarted') : t('tokens', { tokens: format.number(tokens) })}
        checked={picked || !!holder}
        onSelect={() =>
          onChange(picked ? resources.filter((other) => other !== resource) : [...resources, resource])
        }
      >
        {text(name)}
      </CommandItem>
    )
  }

  return groups.map((group) => (
    <CommandItems
      key={group}
      heading={t(group)}
      items={choices.filter(({ resource }) => groupOf(resource) === group)}
      textsOf={({ resource, name, description }) => [resource, name.zh, name.en, text(description)]}
    >
      {item}
    </CommandItems>
  ))
}

/** What is on, as tags, and a searchable list of all that is configured. */
export function ResourcePicker({ resources, onChange, maxTags }: PickerProps): ReactNode {
  const t = useStrings()
  const text = useText()
  const { data: choices = [], problem } = useChoices()
  const unknown = useQuery('resource.unknown', { resources: [...resources] }, configuration).data ?? []
  // An unknown one is in no list, so its tag is the only way to take it out.
  const shown = resources.filter((resource, at) => at < (maxTags ?? Infinity) || unknown.includes(resource))

  function tag(resource: string): ReactNode {
    const choice = choices.find((candidate) => candidate.resource === resource)
    const name = choice ? text(choice.name) : resource
    const lost = choice?.holds.filter((held) => unknown.includes(held)) ?? []
    const lostNote = lost.length > 0 ? t('unknownList', { names: lost.join(', ') }) : undefined
    return (
      <Tag
        key={resource}
        icon={icons[groupOf(resource)]}
        trouble={unknown.includes(resource) ? t('unknown') : text(choice?.obstacle?.message) || lostNote}
        removeLabel={t('switchOff', { name })}
        onRemove={() => onChange(resources.filter((other) => other !== resource))}
      >
        {unknown.includes(resource) ? `${name} · ${t('unknown')}` : name}
      </Tag>
    )
  }

  return (
    <Tags>
      <Popover flush side="top" trigger={<Chip icon={Plus}>{t('pick')}</Chip>}>
        <CommandBox placeholder={t('search')} footer={problem && <Notice problem={problem} />}>
          <ChoiceList choices={choices} resources={resources} onChange={onChange} />
        </CommandBox>
      </Popover>
      {shown.map(tag)}
      {shown.length < resources.length && (
        <Muted>{t('more', { count: resources.length - shown.length })}</Muted>
      )}
    </Tags>
  )
}
