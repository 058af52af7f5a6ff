import type { ReactNode } from 'react'
import type { Backup } from '@shared/contract/backup'
import { request, useNavigation } from '../core'
import { Button, chooseFiles, confirm, Dialog, showDialog } from '../ui'
import { useStrings } from './strings'
import { uploadBackup } from './transfer'

/** The window holds things of its own that were made from the earlier data. */
function reload(): void {
  useNavigation.setState({ conversationId: null })
  location.reload()
}

function Restored({ unknownCalls }: { unknownCalls: number }): ReactNode {
  const t = useStrings()
  const goOn = (
    <Button variant="primary" onClick={reload}>
      {t('goOn')}
    </Button>
  )
  return (
    <Dialog size="small" title={t('restored')} description={t('restoredHelp')} onClose={reload} footer={goOn}>
      {unknownCalls > 0 && <p>{t('unknownCalls', { count: unknownCalls })}</p>}
    </Dialog>
  )
}

export async function restore({ name }: Backup): Promise<void> {
  const { unknownCalls } = await request('backup.restore', { name })
  showDialog(() => <Restored unknownCalls={unknownCalls} />)
}

export function confirmRestore(t: ReturnType<typeof useStrings>, name: string): Promise<boolean> {
  return confirm({
    title: t('restoreQuestion', { name }),
    body: t('restoreHelp'),
    action: t('restore'),
    danger: true,
  })
}

export async function restoreFromFile(t: ReturnType<typeof useStrings>): Promise<void> {
  const [chosen] = await chooseFiles({ accept: '.db' })
  if (chosen && (await confirmRestore(t, chosen.name))) await restore(await uploadBackup(chosen.file))
}
