import type { ReactNode } from 'react'
import { Select } from '../ui'

interface TimeZoneSelectProps {
  value: string
  onChange: (timeZone: string) => void
  disabled?: boolean
}

export function TimeZoneSelect(props: TimeZoneSelectProps): ReactNode {
  const zones = new Set(['UTC', ...Intl.supportedValuesOf('timeZone'), props.value])
  return <Select options={Array.from(zones, (zone) => ({ value: zone, label: zone }))} {...props} />
}
