import type { Client } from '@shared/contract/client'
import { phrase } from '@shared/phrase'
import type { Terminal } from '../terminal'

/** Every command says so until the person has restored a backup or dismissed the notice. */
export async function noteDamage(client: Client, terminal: Terminal): Promise<void> {
  const damage = await client('backup.damage', {})
  if (!damage) return
  const restore = `deskhand backup restore ${damage.offered?.name ?? 'FILE'}`
  terminal.note(damage.notice)
  terminal.note(
    phrase(
      `恢复备份：${restore}\n不恢复，继续使用：deskhand backup dismiss`,
      `To restore a backup: ${restore}\nTo go on without:    deskhand backup dismiss`,
    ),
  )
}
