import { Command, useCommandState } from 'cmdk'
import { Search } from 'lucide-react'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import styles from './floating.module.css'
import { Gradually } from './gradually'
import { ItemContent, type ItemProps } from './menu'
import type { MoreProps } from './more-button'
import { useCommonStrings } from './strings'
import { useWhenSeen } from './use-when-seen'

interface CommandBoxProps {
  label?: string
  placeholder?: string
  /** With these two the caller does the searching. */
  search?: string
  onSearch?: (search: string) => void
  empty?: ReactNode
  footer?: ReactNode
  children: ReactNode
}

/** A list that is searched and walked by keyboard. */
export function CommandBox(props: CommandBoxProps): ReactNode {
  const t = useCommonStrings()
  const placeholder = props.placeholder ?? t('search')
  const box = useRef<HTMLDivElement>(null)
  const [highlighted, setHighlighted] = useState('')
  // When late results replace the highlighted item, cmdk highlights none, and Enter would do nothing.
  useEffect(() => {
    const items = box.current?.querySelectorAll<HTMLElement>('[cmdk-item][aria-disabled=false]') ?? []
    const values = Array.from(items, ({ dataset }) => dataset.value)
    if (props.onSearch && values[0] && !values.includes(highlighted)) setHighlighted(values[0])
  }, [props.onSearch, props.children, highlighted])
  return (
    <Command
      ref={box}
      value={highlighted}
      onValueChange={setHighlighted}
      className={styles.command}
      label={props.label ?? placeholder}
      // cmdk mounts every item in order to filter, and moves each in the document on every key.
      shouldFilter={false}
      loop
    >
      <div className={styles.commandSearch}>
        <Search />
        <Command.Input placeholder={placeholder} value={props.search} onValueChange={props.onSearch} />
      </div>
      <Command.List className={styles.commandList} label={props.label ?? placeholder}>
        <Command.Empty className={styles.commandEmpty}>{props.empty ?? t('noMatches')}</Command.Empty>
        {props.children}
      </Command.List>
      {props.footer && (
        // cmdk would take Enter on a button here for a choice in the list.
        <div
          role="presentation"
          className={styles.commandFooter}
          onKeyDown={(event) => event.key === 'Enter' && event.stopPropagation()}
        >
          {props.footer}
        </div>
      )}
    </Command>
  )
}

/** Lies over the last items, so that more are there before an arrow key reaches the end. */
function NearEnd({ onMore }: MoreProps): ReactNode {
  return <div ref={useWhenSeen(onMore)} className={styles.nearEnd} />
}

interface CommandItemsProps<Item> {
  heading?: string
  items: readonly Item[]
  /** An item is listed if these hold every word of the search. Without it, all are. */
  textsOf?: (item: Item) => string[]
  children: (item: Item) => ReactNode
}

export function CommandItems<Item>({
  heading,
  items,
  textsOf,
  children,
}: CommandItemsProps<Item>): ReactNode {
  const words = useCommandState(({ search }) => search)
    .toLowerCase()
    .split(/\s+/)
  function fits(item: Item): boolean {
    const text = textsOf?.(item).join(' ').toLowerCase()
    return text === undefined || words.every((word) => text.includes(word))
  }
  const fitting = items.filter(fits)
  if (fitting.length === 0) return null
  return (
    <Command.Group heading={heading && <div className={styles.label}>{heading}</div>} value={heading}>
      <Gradually items={fitting} More={NearEnd}>
        {(drawn) => drawn.map(children)}
      </Gradually>
    </Command.Group>
  )
}

/** `value` is unique in the list. */
export function CommandItem(props: ItemProps & { value: string }): ReactNode {
  const { value, disabled, checked, onSelect } = props
  return (
    <Command.Item
      className={styles.item}
      {...{ value, disabled }}
      aria-checked={checked}
      onSelect={() => onSelect()}
    >
      <ItemContent {...props} />
    </Command.Item>
  )
}
