import { Blocks, MessageSquarePlus, Plus, Trash2 } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { ImportedOperation } from '@shared/contract/operations'
import { switchOn } from '../conversation'
import { openSignIn, request, useAccount, useQuery, type SettingsPage } from '../core'
import {
  attempt,
  Badge,
  Button,
  confirm,
  EmptyState,
  IconButton,
  Loaded,
  Notice,
  Page,
  Row,
  Rows,
  useCommonStrings,
} from '../ui'
import { Endpoint } from './endpoint'
import { ImportFlow } from './import-flow'
import { Review } from './review'
import { title, useStrings } from './strings'

function OperationRow({
  operation,
  suits,
  reviewed,
  onOpen,
}: ImportedOperation & { onOpen?: () => void }): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const { name, method, path, effect } = operation

  async function remove(): Promise<void> {
    const question = {
      title: t('remove', { name }),
      body: t('removeHelp'),
      action: common('delete'),
      danger: true,
    }
    if (await confirm(question)) await attempt(() => request('operation.remove', { name }))
  }

  return (
    <Row title={operation.title} description={<Endpoint method={method} path={path} />} onOpen={onOpen}>
      {!suits && <Badge>{t('otherBackend')}</Badge>}
      <Badge tone={reviewed && effect === 'read' ? 'neutral' : 'warning'}>
        {t(reviewed ? effect : 'unreviewed')}
      </Badge>
      <IconButton
        icon={MessageSquarePlus}
        label={t('use')}
        disabled={!suits}
        onClick={() => switchOn(`tool:${name}`)}
      />
      <IconButton icon={Trash2} label={t('remove', { name })} onClick={remove} />
    </Row>
  )
}

/** A pack's read mark is shown as its claim, and only the person sets the mark again. */
function ReviewAgain({
  operation,
  suits,
  reviewed,
  onDone,
}: ImportedOperation & { onDone: () => void }): ReactNode {
  const t = useStrings()
  const draft = reviewed && suits ? operation : { ...operation, effect: 'write' as const }
  return (
    <Review drafts={[draft]} replaces={operation.name} onBack={onDone} onSaved={onDone}>
      {!reviewed && (
        <Notice tone="warning" title={t('unreviewedHelp')}>
          {operation.effect === 'read' && t('claimsRead')}
        </Notice>
      )}
      {!suits && <Notice tone="warning">{t('otherBackendHelp')}</Notice>}
    </Review>
  )
}

function OperationsPage(): ReactNode {
  const t = useStrings()
  const operations = useQuery('operation.list', {}, ['catalogue'])
  const account = useAccount()
  const [open, setOpen] = useState<'import' | ImportedOperation>()
  const close = (): void => setOpen(undefined)

  if (open === 'import') return <ImportFlow present={operations.data ?? []} onDone={close} />
  if (open) return <ReviewAgain {...open} onDone={close} />

  const add = (
    <Button icon={Plus} disabled={!account} onClick={() => setOpen('import')}>
      {t('import')}
    </Button>
  )
  return (
    <Page title={t('title')} description={t('description')} actions={add}>
      {account === null && (
        <Notice action={<Button onClick={openSignIn}>{t('signIn')}</Button>}>{t('needsAccount')}</Notice>
      )}
      <Loaded query={operations}>
        {(data) =>
          data.length === 0 ? (
            <EmptyState icon={Blocks} title={t('none')}>
              {t('noneHelp')}
            </EmptyState>
          ) : (
            <Rows>
              {data.map((entry) => (
                <OperationRow
                  key={entry.operation.name}
                  {...entry}
                  onOpen={account ? () => setOpen(entry) : undefined}
                />
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Page>
  )
}

export const page: SettingsPage = {
  id: 'operations',
  title,
  icon: Blocks,
  order: 60,
  Component: OperationsPage,
}
