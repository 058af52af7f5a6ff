import { clsx } from 'clsx'
import { useState, type ReactNode } from 'react'
import type { Quota } from '@shared/contract/models'
import { request, useAction } from '../core'
import { useFormat } from '../i18n'
import { Badge, Button, Card, Form, Inline, Notice, NumberField, toast, useCommonStrings } from '../ui'
import { useStrings } from './strings'
import styles from './usage.module.css'

export function QuotaCard({ quota }: { quota: Quota }): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const format = useFormat()
  const { usedToday, limit, policy, state } = quota
  const used = format.number(usedToday)
  const [tokens, setTokens] = useState(quota.personal)
  const save = useAction(async () => {
    await request('usage.setQuota', { tokens })
    toast(common('saved'))
  })

  return (
    <Card>
      <Inline justify="between">
        <strong className={styles.figure}>
          {limit === null ? t('used', { used }) : t('usedOf', { used, limit: format.number(limit) })}
        </strong>
        {state !== 'ok' && <Badge tone={state === 'near' ? 'warning' : 'danger'}>{t(state)}</Badge>}
      </Inline>
      {limit !== null && (
        <progress
          className={clsx(styles.meter, styles[state])}
          aria-label={t('today')}
          value={usedToday}
          max={limit}
        />
      )}
      <Form onSubmit={save.run}>
        <NumberField
          label={t('quota')}
          hint={policy === null ? t('quotaHint') : t('policyQuota', { limit: format.number(policy) })}
          placeholder={policy === null ? t('noLimit') : String(policy)}
          min={0}
          value={tokens}
          onChange={setTokens}
        />
        <Notice problem={save.problem} />
        <Inline justify="end">
          <Button type="submit" busy={save.busy} disabled={tokens === quota.personal}>
            {common('save')}
          </Button>
        </Inline>
      </Form>
    </Card>
  )
}
