import type { ReactNode } from 'react'
import { Button } from './button'
import { Dialog, showDialog } from './dialog'
import { useCommonStrings } from './strings'

interface Question {
  title: string
  body?: ReactNode
  /** The verb on the button that says yes. */
  action: string
  danger?: boolean
}

function Confirm({
  title,
  body,
  action,
  danger,
  answer,
}: Question & { answer: (yes: boolean) => void }): ReactNode {
  const t = useCommonStrings()
  const buttons = (
    <>
      <Button onClick={() => answer(false)}>{t('cancel')}</Button>
      <Button variant={danger ? 'danger' : 'primary'} onClick={() => answer(true)}>
        {action}
      </Button>
    </>
  )
  return (
    <Dialog size="small" title={title} onClose={() => answer(false)} footer={buttons}>
      {body}
    </Dialog>
  )
}

/** The focus starts on Cancel. */
export function confirm(question: Question): Promise<boolean> {
  return new Promise((resolve) =>
    showDialog((close) => (
      <Confirm
        {...question}
        answer={(yes) => {
          close()
          resolve(yes)
        }}
      />
    )),
  )
}
