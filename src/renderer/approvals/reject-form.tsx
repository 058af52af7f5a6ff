import { useState, type ReactNode } from 'react'
import { Button, Form, TextInput, useCommonStrings } from '../ui'
import styles from './approval.module.css'
import { useStrings } from './strings'

interface RejectFormProps {
  busy: boolean
  onReject: (reason: string) => unknown
  onCancel: () => void
}

const focus = (input: HTMLInputElement | null): void => input?.focus()

export function RejectForm({ busy, onReject, onCancel }: RejectFormProps): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const [reason, setReason] = useState('')
  return (
    <Form className={styles.rejectForm} onSubmit={() => onReject(reason)}>
      <TextInput
        ref={focus}
        aria-label={t('reason')}
        placeholder={t('reason')}
        maxLength={2000}
        value={reason}
        onChange={setReason}
      />
      <Button onClick={onCancel}>{common('cancel')}</Button>
      <Button type="submit" variant="danger" busy={busy}>
        {t('reject')}
      </Button>
    </Form>
  )
}
