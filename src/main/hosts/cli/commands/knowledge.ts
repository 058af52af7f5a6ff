import type { Command } from 'commander'
import type { Run } from '../command'

export function register(program: Command, run: Run): void {
  program
    .command('knowledge')
    .description('manage the knowledge base')
    .command('add')
    .description('import documents, and folders of them; adding again updates what changed')
    .argument('<path...>', 'files or folders')
    .action((paths: string[]) =>
      run(async (session) => (await import('../knowledge/add-paths')).addPaths(session, paths)),
    )
}
