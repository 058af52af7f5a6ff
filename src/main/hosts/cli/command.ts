import type { Command } from 'commander'
import type { Bridge } from '@shared/contract'
import { createClient, type Client } from '@shared/contract/client'
import { nodeHost } from '../node/node-host'
import { noteDamage } from './backup/note-damage'
import type { Terminal } from './terminal'

export const exitCodes = { done: 0, failed: 1, wrongUsage: 2, waiting: 3 } as const

/** A command's way to the core and to the person. */
export interface Session {
  readonly client: Client
  readonly subscribe: Bridge['subscribe']
  readonly terminal: Terminal
}

/** Starts the core, does the work and closes the core. The work may give an exit code; what it throws is reported. */
export type Run = (work: (session: Session) => Promise<number | void>) => Promise<void>

/** What each file in `commands/` exports as `register`. Every command gets `--demo` and `--json` from the program. */
export type Register = (program: Command, run: Run) => void

export function runner(program: Command, terminal: Terminal): Run {
  return async (work) => {
    const { createApp } = await import('@main/app')
    const app = await createApp(nodeHost({ demo: program.opts().demo === true, hasWindow: false }))
    try {
      const client = createClient(app)
      terminal.language = (await client('settings.get', {})).language ?? terminal.language
      await noteDamage(client, terminal)
      const session: Session = { client, terminal, subscribe: (listener) => app.subscribe(listener) }
      process.exitCode = (await work(session)) ?? exitCodes.done
    } finally {
      await app.close()
    }
  }
}
