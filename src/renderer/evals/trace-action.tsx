import { FlaskConical } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Turn } from '@shared/conversation'
import { request, useAccount, useAction } from '../core'
import { attempt, Button, saveFile } from '../ui'
import { useStrings } from './strings'

/** Saves the turn as a case. Draws nothing outside the demo company. */
export function TraceAction({ turn }: { turn: Turn }): ReactNode {
  const t = useStrings()
  const account = useAccount()
  const save = useAction(() =>
    attempt(async () =>
      saveFile(await request('eval.saveCase', { conversationId: turn.conversationId, turnId: turn.id })),
    ),
  )
  if (account?.identity.kind !== 'demo' || turn.kind !== 'ask') return null
  return (
    <Button size="small" icon={FlaskConical} busy={save.busy} onClick={() => save.run()}>
      {t('saveCase')}
    </Button>
  )
}
