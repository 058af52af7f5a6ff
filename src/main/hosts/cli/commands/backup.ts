import type { Command } from 'commander'
import { backupKindNames } from '@shared/contract/backup'
import { phrase } from '@shared/phrase'
import { saveBackup, uploadBackup } from '../backup/files'
import type { Run, Session } from '../command'

async function create({ client, terminal }: Session, file?: string): Promise<void> {
  const backup = await client('backup.create', {})
  if (file) await saveBackup(client, backup, file).finally(() => client('backup.delete', backup))
  if (terminal.json) terminal.printJson({ ...backup, name: file ?? backup.name })
  else terminal.print(file ?? backup.name)
}

async function list({ client, terminal }: Session): Promise<void> {
  const backups = await client('backup.list', {})
  if (terminal.json) return terminal.printJson(backups)
  if (backups.length === 0) terminal.note(phrase('还没有备份。', 'There is no backup yet.'))
  for (const { name, kind, bytes } of backups)
    terminal.print(`${name}\t${(bytes / 1e6).toFixed(1)} MB\t${terminal.say(backupKindNames[kind])}`)
}

async function restore({ client, terminal }: Session, source: string): Promise<void> {
  const listed = (await client('backup.list', {})).find(({ name }) => name === source)
  const restored = await client('backup.restore', listed ?? (await uploadBackup(client, source)))
  if (terminal.json) return terminal.printJson(restored)
  const { keptAside, unknownCalls } = restored
  terminal.print(
    phrase(
      `已恢复。原来的数据保留为 ${keptAside}。结果未知的调用：${unknownCalls} 个。`,
      `Restored. The data from before is kept as ${keptAside}. Calls with outcome unknown: ${unknownCalls}.`,
    ),
  )
}

async function dismiss({ client, terminal }: Session): Promise<void> {
  await client('backup.dismissDamage', {})
  if (terminal.json) terminal.printJson({})
}

export function register(program: Command, run: Run): void {
  const backup = program.command('backup').description('back up and restore everything except secrets')
  backup
    .command('create')
    .description('make a backup, in the data folder or in a new file')
    .argument('[file]', 'where to save it')
    .action((file?: string) => run((session) => create(session, file)))
  backup
    .command('list')
    .description('list the backups in the data folder')
    .action(() => run(list))
  backup
    .command('restore')
    .description('replace the data with a backup, and keep the current data aside')
    .argument('<backup>', 'a name from the list, or a file')
    .action((source: string) => run((session) => restore(session, source)))
  backup
    .command('dismiss')
    .description('go on without restoring, after a damaged database was kept aside')
    .action(() => run(dismiss))
}
