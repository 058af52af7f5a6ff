import type { ReactNode } from 'react'
import { localIdentity } from '@shared/identity'
import type { Phrase } from '@shared/phrase'
import { forgetUnsent } from '../conversation'
import { request, useAccount, useAction } from '../core'
import { useText } from '../i18n'
import { Button, confirm, Dialog, Notice, Row, Rows, showDialog, toast } from '../ui'
import { useStrings } from './strings'

/** A dialog, because the page goes when the account does. */
function CopiesLeft({ left, onClose }: { left: Phrase[]; onClose: () => void }): ReactNode {
  const t = useStrings()
  const text = useText()
  return (
    <Dialog size="small" title={t('partlyErased')} onClose={onClose}>
      {left.map((copy) => (
        <p key={copy.en}>{text(copy)}</p>
      ))}
    </Dialog>
  )
}

export function EraseRow(): ReactNode {
  const t = useStrings()
  const account = useAccount()
  const erase = useAction(async () => {
    const title = t('eraseQuestion', { name: account?.userName ?? t('localAccount') })
    if (!(await confirm({ title, body: t('eraseHelp'), action: t('eraseAction'), danger: true }))) return
    const { id } = account?.identity ?? localIdentity
    const { left } = await request('privacy.erase', { id })
    forgetUnsent(id)
    if (left.length > 0) showDialog((close) => <CopiesLeft left={left} onClose={close} />)
    else toast(t('erased'))
  })
  return (
    <>
      <Rows>
        <Row title={t('erase')} description={t('eraseHelp')}>
          <Button variant="danger" busy={erase.busy} onClick={() => erase.run()}>
            {t('eraseButton')}
          </Button>
        </Row>
      </Rows>
      <Notice problem={erase.problem} />
    </>
  )
}
