import { ChevronDown } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Picker } from '@shared/tool'
import { useQuery, useSettled } from '../core'
import { useText } from '../i18n'
import { CommandBox, CommandItem, Muted, Notice, Popover, Spinner } from '../ui'
import { useFieldControl } from '../ui/field'
import styles from './form.module.css'
import { useStrings } from './strings'

interface RecordPickerProps {
  picker: Picker
  many: boolean
  ids: readonly string[]
  onChange: (ids: string[]) => void
}

/** An id that the form came with is looked up, and stands for itself if it cannot be. */
function RecordName({ picker, id, known }: { picker: Picker; id: string; known?: string }): ReactNode {
  const { data } = useQuery('picker.name', known ? null : { picker, id })
  return <span>{useText()(known ?? data ?? id)}</span>
}

/** Picks people, departments, roles or posts by name, and gives their ids. */
export function RecordPicker({ picker, many, ids, onChange }: RecordPickerProps): ReactNode {
  const t = useStrings()
  const text = useText()
  const [open, setOpen] = useState(false)
  const [search, setSearch] = useState('')
  const [names, setNames] = useState<Record<string, string | undefined>>({})
  const settled = useSettled(search)
  const { data = [], problem, loading } = useQuery('picker.search', open ? { picker, text: settled } : null)

  const found = data.map(({ id, name, details }) => ({
    id,
    name: text(name),
    detail: details.map(text).join(' · '),
  }))
  // Someone who may not search can still name a record by its id.
  if (problem && /^\d+$/.test(search)) found.push({ id: search, name: search, detail: t('useId') })
  const pickedEarlier = ids.filter((id) => !search && !found.some((record) => record.id === id))
  const nameOf = (id: string): ReactNode => <RecordName key={id} picker={picker} id={id} known={names[id]} />

  function toggle(id: string, name?: string): void {
    setNames({ ...names, [id]: name })
    if (ids.includes(id)) onChange(ids.filter((other) => other !== id))
    else onChange(many ? [...ids, id] : [id])
    setOpen(many)
  }

  const trigger = (
    <button type="button" className={styles.picker} {...useFieldControl()}>
      <span className={styles.names}>
        {ids.length === 0 && <Muted>{t('choose')}</Muted>}
        {ids.map(nameOf)}
      </span>
      <ChevronDown />
    </button>
  )
  return (
    <Popover flush trigger={trigger} open={open} onOpenChange={setOpen}>
      <CommandBox
        search={search}
        onSearch={setSearch}
        empty={loading ? <Spinner /> : undefined}
        footer={problem && <Notice problem={problem} />}
      >
        {pickedEarlier.map((id) => (
          <CommandItem key={id} value={id} checked onSelect={() => toggle(id)}>
            {nameOf(id)}
          </CommandItem>
        ))}
        {found.map(({ id, name, detail }) => (
          <CommandItem
            key={id}
            value={id}
            description={detail}
            checked={ids.includes(id)}
            onSelect={() => toggle(id, name)}
          >
            {name}
          </CommandItem>
        ))}
      </CommandBox>
    </Popover>
  )
}
