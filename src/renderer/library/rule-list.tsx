import { Trash2 } from 'lucide-react'
import type { ReactNode } from 'react'
import { decisionSchema, type Decision, type Rule } from '@shared/rule'
import { IconButton, Row, Rows, Section, Select } from '../ui'
import styles from './library.module.css'
import { PatternPicker, useToolOptions } from './pattern-list'
import { useStrings } from './strings'

type SetRule = (pattern: string, decision: Decision | null) => void

interface DecisionProps {
  pattern: string
  decision: Decision | undefined
  canAllow?: boolean
  onSet: SetRule
}

export function DecisionSelect({ pattern, decision, canAllow = true, onSet }: DecisionProps): ReactNode {
  const t = useStrings()
  const decisions = decisionSchema.options.map((value) => ({
    value,
    label: t(value),
    disabled: value === 'allow' && !canAllow,
  }))
  return (
    <Select<Decision | ''>
      className={styles.decision}
      aria-label={t('ruleFor', { name: pattern })}
      value={decision ?? ''}
      onChange={(chosen) => onSet(pattern, chosen || null)}
      options={[{ value: '', label: t('noRule') }, ...decisions]}
    />
  )
}

interface RuleListProps {
  title: string
  hint?: string
  rules: readonly Rule[]
  onSet: SetRule
}

export function RuleList({ title, hint, rules, onSet }: RuleListProps): ReactNode {
  const t = useStrings()
  const options = useToolOptions()
  const patterns = rules.map(({ pattern }) => pattern)
  const toggle = (pattern: string): void => onSet(pattern, patterns.includes(pattern) ? null : 'ask')
  return (
    <Section
      title={title}
      description={hint}
      actions={<PatternPicker label={title} options={options} patterns={patterns} onToggle={toggle} />}
    >
      {rules.length > 0 && (
        <Rows>
          {rules.map(({ pattern, decision }) => (
            <Row
              key={pattern}
              title={pattern}
              description={options.find(({ name }) => name === pattern)?.title}
            >
              <DecisionSelect pattern={pattern} decision={decision} onSet={onSet} />
              <IconButton
                icon={Trash2}
                label={t('remove', { name: pattern })}
                onClick={() => onSet(pattern, null)}
              />
            </Row>
          ))}
        </Rows>
      )}
    </Section>
  )
}
