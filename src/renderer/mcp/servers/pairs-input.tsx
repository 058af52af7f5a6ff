import { Plus, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button, IconButton, TextInput, useCommonStrings } from '../../ui'
import styles from '../mcp.module.css'
import type { Pair } from './draft'
import { useStrings } from './strings'

interface PairsInputProps {
  label: string
  example: Pair
  value: readonly Pair[]
  onChange: (pairs: Pair[]) => void
}

export function PairsInput({ label, example, value: pairs, onChange }: PairsInputProps): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  return (
    <fieldset className={styles.pairs}>
      <legend>{label}</legend>
      {pairs.map(([name, value], index) => (
        <div key={index} className={styles.pair}>
          <TextInput
            mono
            aria-label={t('pairName', { label })}
            placeholder={example[0]}
            value={name}
            onChange={(typed) => onChange(pairs.with(index, [typed, value]))}
          />
          <TextInput
            mono
            autoComplete="off"
            aria-label={t('pairValue', { label })}
            placeholder={example[1]}
            value={value}
            onChange={(typed) => onChange(pairs.with(index, [name, typed]))}
          />
          <IconButton icon={X} label={common('delete')} onClick={() => onChange(pairs.toSpliced(index, 1))} />
        </div>
      ))}
      <div>
        <Button size="small" icon={Plus} onClick={() => onChange([...pairs, ['', '']])}>
          {common('add')}
        </Button>
      </div>
    </fieldset>
  )
}
