import { Clock, Ellipsis, LogOut, Trash2, UserRound } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { defaultTimeZone, type Account } from '@shared/contract/accounts'
import { request, useAction } from '../core'
import { TimeZoneSelect } from '../sign-in/time-zone-select'
import {
  attempt,
  Badge,
  Button,
  confirm,
  Dialog,
  Field,
  Menu,
  MenuItem,
  Notice,
  Row,
  showDialog,
  useCommonStrings,
} from '../ui'
import { signOut, switchTo } from './actions'
import { useStrings } from './strings'

function TimeZoneDialog({ account, onClose }: { account: Account; onClose: () => void }): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const [timeZone, setTimeZone] = useState(account.server.timeZone ?? defaultTimeZone)
  const save = useAction(() =>
    request('account.setTimeZone', { id: account.identity.id, timeZone }).then(onClose),
  )
  const footer = (
    <Button variant="primary" busy={save.busy} onClick={() => save.run()}>
      {common('save')}
    </Button>
  )
  return (
    <Dialog size="small" title={account.nickName} onClose={onClose} footer={footer}>
      <Field label={t('timeZone')}>
        <TimeZoneSelect value={timeZone} onChange={setTimeZone} />
      </Field>
      <Notice problem={save.problem} />
    </Dialog>
  )
}

interface AccountRowProps {
  account: Account
  isCurrent: boolean
  timeZoneManaged: boolean
}

export function AccountRow({ account, isCurrent, timeZoneManaged }: AccountRowProps): ReactNode {
  const t = useStrings()
  const { identity, server, nickName: name, userName, tenantName, generation, signedIn } = account

  async function forget(): Promise<void> {
    const question = {
      title: t('forgetTitle', { name }),
      body: t('forgetHelp'),
      action: t('forget'),
      danger: true,
    }
    if (await confirm(question)) await attempt(() => request('account.forget', { id: identity.id }))
  }

  return (
    <Row
      icon={UserRound}
      title={`${name} (${userName})`}
      description={[tenantName, server.address, `${generation}.x`].filter(Boolean).join(' · ')}
    >
      {isCurrent && <Badge tone="accent">{t('current')}</Badge>}
      {!signedIn && <Badge tone="warning">{t('signedOut')}</Badge>}
      {!(isCurrent && signedIn) && (
        <Button size="small" onClick={() => switchTo(account)}>
          {t(signedIn ? 'switch' : 'signIn')}
        </Button>
      )}
      <Menu
        align="end"
        trigger={<Button variant="ghost" size="small" icon={Ellipsis} aria-label={t('more', { name })} />}
      >
        <MenuItem
          icon={Clock}
          description={server.timeZone ?? defaultTimeZone}
          disabled={timeZoneManaged}
          onSelect={() => showDialog((close) => <TimeZoneDialog account={account} onClose={close} />)}
        >
          {t('timeZone')}
        </MenuItem>
        <MenuItem icon={LogOut} disabled={!signedIn} onSelect={() => signOut(account)}>
          {t('signOut')}
        </MenuItem>
        <MenuItem danger icon={Trash2} onSelect={forget}>
          {t('forget')}
        </MenuItem>
      </Menu>
    </Row>
  )
}
