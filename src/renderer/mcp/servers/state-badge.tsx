import type { ReactNode } from 'react'
import { stateNames, type McpServer } from '@shared/contract/mcp'
import { useText } from '../../i18n'
import { Badge, type Tone } from '../../ui'

const tones: Partial<Record<McpServer['state'], Tone>> = {
  starting: 'accent',
  running: 'success',
  failed: 'danger',
  needs_sign_in: 'warning',
}

export function StateBadge({ state }: Pick<McpServer, 'state'>): ReactNode {
  const text = useText()
  return <Badge tone={tones[state]}>{text(stateNames[state])}</Badge>
}
