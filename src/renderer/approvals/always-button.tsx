import type { ReactNode } from 'react'
import { useText } from '../i18n'
import { Button, confirm } from '../ui'
import type { ApprovalCall } from './approval-call'
import { useStrings } from './strings'
import type { Decision } from './use-decision'

/** Only there when every one of the calls may be allowed for good. */
export function AlwaysButton({
  calls,
  decision,
}: {
  calls: readonly ApprovalCall[]
  decision: Decision
}): ReactNode {
  const t = useStrings()
  const text = useText()
  if (calls.length === 0 || !calls.every(({ approval }) => approval.canAlwaysAllow)) return null

  async function allow(): Promise<void> {
    const title = t('alwaysTitle', { title: [...new Set(calls.map((call) => text(call.title)))].join(' · ') })
    if (await confirm({ title, body: t('alwaysBody'), action: t('always') })) {
      await decision.decide(calls, { verdict: 'approve', always: true })
    }
  }
  return (
    <Button disabled={decision.busy} onClick={allow}>
      {t('always')}
    </Button>
  )
}
