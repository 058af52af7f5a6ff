import { Command } from 'cmdk'
import { Search } from 'lucide-react'
import { useEffect, useRef, useState, type ReactNode } from 'react'
import styles from './floating.module.css'
import { ItemContent, type ItemProps } from './menu'
import { useCommonStrings } from './strings'

interface CommandBoxProps {
  label?: string
  placeholder?: string
  /** With these two the caller does the searching, and every item given is shown. */
  search?: string
  onSearch?: (search: string) => void
  empty?: ReactNode
  footer?: ReactNode
  children: ReactNode
}

function holdsEveryWord(value: string, search: string, keywords: string[] = []): number {
  const text = [value, ...keywords].join(' ').toLowerCase()
  return Number(
    search
      .toLowerCase()
      .split(/\s+/)
      .every((word) => text.includes(word)),
  )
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
      filter={holdsEveryWord}
      shouldFilter={!props.onSearch}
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

export function CommandGroup({ heading, children }: { heading: string; children: ReactNode }): ReactNode {
  return (
    <Command.Group heading={<div className={styles.label}>{heading}</div>} value={heading}>
      {children}
    </Command.Group>
  )
}

/** `value` is unique in the list. It is searched, and so are `keywords`. */
export function CommandItem(props: ItemProps & { value: string; keywords?: string[] }): ReactNode {
  const { value, keywords, disabled, checked, onSelect } = props
  return (
    <Command.Item
      className={styles.item}
      {...{ value, keywords, disabled }}
      aria-checked={checked}
      onSelect={() => onSelect()}
    >
      <ItemContent {...props} />
    </Command.Item>
  )
}
