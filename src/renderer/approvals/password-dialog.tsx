import { Copy } from 'lucide-react'
import { memo, useEffect, useState, type ReactNode } from 'react'
import type { AppEvent } from '@shared/events'
import { subscribe } from '../core'
import { attempt, Button, confirm, CopyButton, Dialog, Row, Rows, toast, useCommonStrings } from '../ui'
import { useStrings } from './strings'

type Password = Extract<AppEvent, { type: 'password' }>

/** A batch brings its passwords one by one, and each draws only its own row. */
const PasswordRow = memo(function PasswordRow({ userName, password }: Password): ReactNode {
  const t = useStrings()
  return (
    <Row title={userName}>
      <code>{password}</code>
      <CopyButton text={password} label={t('copyPassword', { name: userName })} />
    </Row>
  )
})

/** Lies over any screen, because a password comes once and the person may have moved on from its card. */
export function PasswordDialog(): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const [passwords, setPasswords] = useState<Password[]>([])
  useEffect(
    () => subscribe((event) => event.type === 'password' && setPasswords((shown) => [...shown, event])),
    [],
  )
  if (passwords.length === 0) return null

  const forget = (): void => setPasswords((shown) => shown.slice(passwords.length))
  async function leave(): Promise<void> {
    if (await confirm({ title: t('passwordsLeave'), action: common('close'), danger: true })) forget()
  }
  async function copyAll(): Promise<void> {
    await navigator.clipboard.writeText(passwords.map((row) => `${row.userName}\t${row.password}`).join('\n'))
    toast(common('copied'))
  }

  const buttons = (
    <>
      {passwords.length > 1 && (
        <Button icon={Copy} onClick={() => attempt(copyAll)}>
          {t('copyAll')}
        </Button>
      )}
      <Button variant="primary" onClick={forget}>
        {t('passwordsKept')}
      </Button>
    </>
  )
  return (
    <Dialog
      title={t('passwords', { count: passwords.length })}
      description={t('passwordsHelp')}
      onClose={leave}
      footer={buttons}
    >
      <Rows>
        {passwords.map((row) => (
          <PasswordRow key={row.callId + row.userName} {...row} />
        ))}
      </Rows>
    </Dialog>
  )
}
