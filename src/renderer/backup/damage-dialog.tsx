import { useState, type ReactNode } from 'react'
import { request, useAction, useQuery } from '../core'
import { useFormat, useText } from '../i18n'
import { Button, Dialog, Notice, Stack } from '../ui'
import { restore, restoreFromFile } from './restore'
import { useStrings } from './strings'

/** Offers the latest backup after a damaged database was kept aside. Closing it puts the answer off until the next start. */
export function DamageDialog(): ReactNode {
  const t = useStrings()
  const text = useText()
  const format = useFormat()
  const damage = useQuery('backup.damage', {})
  const [isPutOff, setPutOff] = useState(false)
  const answer = useAction(async (work: () => Promise<void>) => {
    await work()
    damage.reload()
  })
  if (!damage.data || isPutOff) return null

  const { notice, offered } = damage.data
  // The first button gets the focus, and a key pressed in passing must decide nothing.
  const footer = (
    <>
      <Button disabled={answer.busy} onClick={() => answer.run(() => restoreFromFile(t))}>
        {t('fromFile')}
      </Button>
      <Button disabled={answer.busy} onClick={() => answer.run(() => request('backup.dismissDamage', {}))}>
        {t('startEmpty')}
      </Button>
      {offered && (
        <Button variant="primary" busy={answer.busy} onClick={() => answer.run(() => restore(offered))}>
          {t('restore')}
        </Button>
      )}
    </>
  )
  return (
    <Dialog title={t('damaged')} onClose={() => setPutOff(true)} footer={footer}>
      <Stack gap={3}>
        <p>{text(notice)}</p>
        <p>{offered ? t('offer', { time: format.dateTime(offered.createdAt) }) : t('noOffer')}</p>
        <Notice problem={answer.problem} />
      </Stack>
    </Dialog>
  )
}
