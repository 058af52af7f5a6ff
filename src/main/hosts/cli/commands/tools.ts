import type { Command } from 'commander'
import { raceSignal } from 'race-signal'
import { resourcesOption } from '../arguments'
import type { Run } from '../command'
import { noteUnknownResources } from '../missing-resources'

export function register(program: Command, run: Run): void {
  program
    .command('tools')
    .description('list the catalogue, and why any tool is hidden from the model')
    .addOption(resourcesOption())
    .action(({ use }: { use?: string[] }) =>
      run(async (session) => {
        const { client, terminal } = session
        // A server that hangs must not outlast Ctrl-C.
        const listings = await raceSignal(
          client('tool.list', { resources: use, connect: true }),
          terminal.interrupted,
        )
        await noteUnknownResources(session, use)
        const tools = listings.map(({ name, source, hidden }) => ({
          name,
          source,
          visible: hidden === null,
          reason: hidden && terminal.say(hidden.message),
        }))
        if (terminal.json) return terminal.printJson(tools)

        const width = (column: 'name' | 'source'): number =>
          Math.max(...tools.map((tool) => tool[column].length))
        const [nameWidth, sourceWidth] = [width('name'), width('source')]
        for (const { name, source, visible, reason } of tools) {
          const columns = [
            visible ? '✓' : '-',
            name.padEnd(nameWidth),
            source.padEnd(sourceWidth),
            reason ?? '',
          ]
          terminal.print(columns.join('  ').trimEnd())
        }
      }),
    )
}
