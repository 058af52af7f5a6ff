import { FlaskConical } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Turn } from '@shared/conversation'
import { request, useQuery } from '../core'
import { attempt, Button, saveFile } from '../ui'
import { useStrings } from './strings'

/** Saves the turn as a case. Draws nothing outside the demo company. */
export function TraceAction({ turn }: { turn: Turn }): ReactNode {
  const t = useStrings()
  const [busy, setBusy] = useState(false)
  // The trace's dialog is drawn outside the account's context.
  const account = useQuery('account.state', {}).data?.current
  if (account?.identity.kind !== 'demo' || turn.kind !== 'ask') return null

  async function save(): Promise<void> {
    setBusy(true)
    await attempt(async () =>
      saveFile(await request('eval.saveCase', { conversationId: turn.conversationId, turnId: turn.id })),
    )
    setBusy(false)
  }
  return (
    <Button size="small" icon={FlaskConical} busy={busy} onClick={save}>
      {t('saveCase')}
    </Button>
  )
}
