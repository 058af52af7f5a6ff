import { Plus, UserRound } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { AccountState } from '@shared/contract/accounts'
import { openSignIn, request, useQuery, type SettingsPage } from '../core'
import { useText } from '../i18n'
import { attempt, Badge, Button, EmptyState, Loaded, Notice, Page, Row, Rows, Section } from '../ui'
import { AccountRow } from './account-row'
import { SignInProblem } from './sign-in-problem'
import { title, useStrings } from './strings'

function SavedAccounts({ current, saved, managed }: AccountState): ReactNode {
  const t = useStrings()
  const accounts = saved.filter(({ identity }) => identity.kind === 'backend')
  return (
    <Section>
      {managed?.fixed && <Notice>{t('fixed', { address: managed.address })}</Notice>}
      {accounts.length === 0 ? (
        <EmptyState icon={UserRound} title={t('none')}>
          {t('noneHelp')}
        </EmptyState>
      ) : (
        <Rows>
          {accounts.map((account) => (
            <AccountRow
              key={account.identity.id}
              account={account}
              isCurrent={account.identity.id === current?.identity.id}
              timeZoneManaged={!!managed?.timeZone && account.server.address.startsWith(managed.address)}
            />
          ))}
        </Rows>
      )}
    </Section>
  )
}

function DemoAccounts({ currentId }: { currentId: string | undefined }): ReactNode {
  const t = useStrings()
  const text = useText()
  const choices = useQuery('account.demoChoices', {})
  return (
    <Section title={t('demo')} description={t('demoHelp')}>
      <Loaded query={choices}>
        {(data) => (
          <Rows>
            {data.map(({ key, userName, title: role }) => (
              <Row key={key} title={text(role)} description={userName}>
                {key === currentId ? (
                  <Badge tone="accent">{t('current')}</Badge>
                ) : (
                  <Button size="small" onClick={() => attempt(() => request('account.enterDemo', { key }))}>
                    {t('enter')}
                  </Button>
                )}
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
    </Section>
  )
}

/** A browser grants this only after a click. */
function NotificationOffer(): ReactNode {
  const t = useStrings()
  const [permission, setPermission] = useState(Notification.permission)
  if (permission !== 'default') return null
  const allow = (
    <Button size="small" onClick={() => Notification.requestPermission().then(setPermission)}>
      {t('allow')}
    </Button>
  )
  return <Notice action={allow}>{t('notify')}</Notice>
}

function AccountsPage(): ReactNode {
  const t = useStrings()
  const state = useQuery('account.state', {})
  const add = (
    <Button icon={Plus} onClick={openSignIn}>
      {t('add')}
    </Button>
  )
  return (
    <Page title={t('title')} description={t('description')} actions={add}>
      <SignInProblem />
      <Loaded query={state}>{(data) => <SavedAccounts {...data} />}</Loaded>
      {state.data?.current && <NotificationOffer />}
      <DemoAccounts currentId={state.data?.current?.identity.id} />
    </Page>
  )
}

export const page: SettingsPage = {
  id: 'accounts',
  title,
  icon: UserRound,
  order: 20,
  Component: AccountsPage,
}
