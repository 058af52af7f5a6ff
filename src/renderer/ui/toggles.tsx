import { Check, Minus } from 'lucide-react'
import { Checkbox as RadixCheckbox, Switch as RadixSwitch, VisuallyHidden } from 'radix-ui'
import type { ReactNode } from 'react'
import { useFieldControl } from './field'
import styles from './toggles.module.css'

interface ToggleProps<Checked> {
  checked: Checked
  onChange: (checked: boolean) => void
  /** May be left out inside a Field. */
  label?: ReactNode
  hideLabel?: boolean
  disabled?: boolean
}

function Labelled(props: { label: ReactNode; hideLabel?: boolean; children: ReactNode }): ReactNode {
  const Text = props.hideLabel ? VisuallyHidden.Root : 'span'
  return (
    <label className={styles.label}>
      {props.children}
      {props.label && <Text>{props.label}</Text>}
    </label>
  )
}

export function Switch({ label, hideLabel, onChange, ...rest }: ToggleProps<boolean>): ReactNode {
  return (
    <Labelled label={label} hideLabel={hideLabel}>
      <RadixSwitch.Root className={styles.switch} onCheckedChange={onChange} {...useFieldControl()} {...rest}>
        <RadixSwitch.Thumb className={styles.thumb} />
      </RadixSwitch.Root>
    </Labelled>
  )
}

export function Checkbox(props: ToggleProps<boolean | 'indeterminate'>): ReactNode {
  const { label, hideLabel, onChange, ...rest } = props
  return (
    <Labelled label={label} hideLabel={hideLabel}>
      <RadixCheckbox.Root
        className={styles.checkbox}
        onCheckedChange={(checked) => onChange(checked === true)}
        {...useFieldControl()}
        {...rest}
      >
        <RadixCheckbox.Indicator asChild>
          {rest.checked === true ? <Check /> : <Minus />}
        </RadixCheckbox.Indicator>
      </RadixCheckbox.Root>
    </Labelled>
  )
}
