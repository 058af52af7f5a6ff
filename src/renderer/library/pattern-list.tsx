import { Plus } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { matches } from '@shared/patterns'
import { patternSchema } from '@shared/rule'
import { useQuery } from '../core'
import { useText } from '../i18n'
import { configuration } from '../resources/choices'
import { Tag, Tags } from '../resources/tag'
import { Chip, CommandBox, CommandItem, CommandItems, Popover, useCommonStrings } from '../ui'
import styles from './library.module.css'
import { useStrings } from './strings'

export interface Option {
  name: string
  title: string
}

interface PatternsProps {
  label: string
  options: readonly Option[]
  patterns: readonly string[]
  onToggle: (pattern: string) => void
  /** Only names from the list, and no patterns. */
  exact?: boolean
}

/** With a pack on, the listing also has the tool that hands a task to an expert. */
export function useToolOptions(): Option[] {
  const text = useText()
  const tools = useQuery('tool.list', {}, configuration).data ?? []
  return tools
    .filter(
      ({ name, source, resources, effect }) =>
        (resources.length > 0 && name !== source) || effect === 'delegate',
    )
    .map(({ name, title }) => ({ name, title: text(title) }))
}

export function PatternPicker({ label, options, patterns, onToggle, exact }: PatternsProps): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const [search, setSearch] = useState('')
  const typed = search.trim()
  const found = options.filter(({ name, title }) =>
    `${name} ${title}`.toLowerCase().includes(typed.toLowerCase()),
  )
  const isPattern = !exact && patternSchema.safeParse(typed).success && found.length === 0
  const count = options.filter(({ name }) => matches(typed, name)).length
  const items = isPattern ? [{ name: typed, title: t('fits', { count }) }] : found

  return (
    <Popover
      flush
      onOpenChange={() => setSearch('')}
      trigger={
        <Chip icon={Plus} aria-label={t('addTo', { list: label })}>
          {common('add')}
        </Chip>
      }
    >
      <CommandBox placeholder={exact ? undefined : t('patternSearch')} search={search} onSearch={setSearch}>
        <CommandItems items={items}>
          {({ name, title }) => (
            <CommandItem
              key={name}
              value={name}
              description={title}
              checked={patterns.includes(name)}
              onSelect={() => onToggle(name)}
            >
              {name}
            </CommandItem>
          )}
        </CommandItems>
      </CommandBox>
    </Popover>
  )
}

type PatternListProps = Omit<PatternsProps, 'onToggle'> & {
  hint?: string
  onChange: (patterns: string[]) => void
}

/** An allow or deny list. A pattern that fits nothing is marked, since it is most often a slip. */
export function PatternList({ hint, onChange, ...picker }: PatternListProps): ReactNode {
  const t = useStrings()
  const { label, options, patterns } = picker
  const toggle = (pattern: string): void =>
    onChange(
      patterns.includes(pattern) ? patterns.filter((other) => other !== pattern) : [...patterns, pattern],
    )
  const idle = (pattern: string): boolean =>
    options.length > 0 && !options.some(({ name }) => matches(pattern, name))
  return (
    <fieldset className={styles.list}>
      <legend>{label}</legend>
      <Tags>
        <PatternPicker {...picker} onToggle={toggle} />
        {patterns.map((pattern) => (
          <Tag
            key={pattern}
            trouble={idle(pattern) ? t('fitsNothing') : undefined}
            removeLabel={t('remove', { name: pattern })}
            onRemove={() => toggle(pattern)}
          >
            {pattern}
          </Tag>
        ))}
      </Tags>
      {hint && <p>{hint}</p>}
    </fieldset>
  )
}
