import type { ReactNode } from 'react'
import type { CallStatus } from '@shared/call'
import { Badge, Spinner, type Tone } from '../ui'
import { useStrings } from './strings'

const tones: Partial<Record<CallStatus, Tone>> = {
  pending: 'warning',
  awaiting_sign_in: 'warning',
  unknown: 'warning',
  running: 'accent',
  delegated: 'accent',
  done: 'success',
  failed: 'danger',
}

export function StatusBadge({ status, count }: { status: CallStatus; count?: number }): ReactNode {
  const t = useStrings()
  return (
    <Badge tone={tones[status]}>
      {status === 'running' && <Spinner decorative />}
      {t(status)} {count}
    </Badge>
  )
}
