import { ArrowUpRight } from 'lucide-react'
import type { ReactNode } from 'react'
import styles from './layout.module.css'

interface SuggestionsProps {
  items: readonly string[]
  onPick: (item: string) => unknown
}

export function Suggestions({ items, onPick }: SuggestionsProps): ReactNode {
  return (
    <div className={styles.suggestions}>
      {items.map((item) => (
        <button key={item} type="button" onClick={() => onPick(item)}>
          {item}
          <ArrowUpRight />
        </button>
      ))}
    </div>
  )
}
