import { DatabaseBackup, Download, Trash2, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { backupKindNames, type Backup } from '@shared/contract/backup'
import { request, useAction, useQuery, type Action, type SettingsPage } from '../core'
import { useFormat, useText } from '../i18n'
import {
  Button,
  confirm,
  EmptyState,
  IconButton,
  Loaded,
  Notice,
  Page,
  Row,
  Rows,
  Section,
  toast,
  useCommonStrings,
} from '../ui'
import { confirmRestore, restore, restoreFromFile } from './restore'
import { title, useStrings } from './strings'
import { saveBackup } from './transfer'

type Work = () => Promise<void>

function BackupRow({
  backup,
  action,
}: {
  backup: Backup
  action: Pick<Action<[Work]>, 'busy' | 'run'>
}): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const text = useText()
  const time = useFormat().dateTime(backup.createdAt)
  const isDamaged = backup.kind === 'damaged'

  async function askAndRestore(): Promise<void> {
    if (await confirmRestore(t, t('backupOf', { time }))) await action.run(() => restore(backup))
  }
  async function askAndDelete(): Promise<void> {
    const question = {
      title: t('deleteQuestion', { name: time }),
      body: t('deleteHelp'),
      action: common('delete'),
    }
    if (await confirm({ ...question, danger: true })) await action.run(() => request('backup.delete', backup))
  }
  return (
    <Row
      icon={isDamaged ? TriangleAlert : DatabaseBackup}
      title={time}
      description={`${text(backupKindNames[backup.kind])} · ${(backup.bytes / 1e6).toFixed(1)} MB`}
    >
      {!isDamaged && (
        <Button size="small" disabled={action.busy} onClick={askAndRestore}>
          {t('restore')}
        </Button>
      )}
      <IconButton
        icon={Download}
        label={t('saveCopy')}
        disabled={action.busy}
        onClick={() => action.run(() => saveBackup(backup))}
      />
      <IconButton icon={Trash2} label={common('delete')} disabled={action.busy} onClick={askAndDelete} />
    </Row>
  )
}

function BackupPage(): ReactNode {
  const t = useStrings()
  const backups = useQuery('backup.list', {})
  const action = useAction((work: Work) => work().finally(backups.reload))

  async function backUp(): Promise<void> {
    await request('backup.create', {})
    toast(t('backedUp'))
  }
  return (
    <Page
      title={t('title')}
      description={t('description')}
      actions={
        <Button variant="primary" busy={action.busy} onClick={() => action.run(backUp)}>
          {t('backUp')}
        </Button>
      }
    >
      <Notice problem={action.problem} />
      <Section
        title={t('here')}
        description={t('hereHelp')}
        actions={
          <Button disabled={action.busy} onClick={() => action.run(() => restoreFromFile(t))}>
            {t('fromFile')}
          </Button>
        }
      >
        <Loaded query={backups}>
          {(all) =>
            all.length === 0 ? (
              <EmptyState icon={DatabaseBackup} title={t('none')} />
            ) : (
              <Rows>
                {all.map((backup) => (
                  <BackupRow key={backup.name} backup={backup} action={action} />
                ))}
              </Rows>
            )
          }
        </Loaded>
      </Section>
    </Page>
  )
}

export const page: SettingsPage = {
  id: 'backup',
  title,
  icon: DatabaseBackup,
  order: 86,
  Component: BackupPage,
}
