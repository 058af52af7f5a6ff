import type { Command } from 'commander'
import type { Arguments } from '@shared/call'
import { jsonObject, nonBlank } from '../arguments'
import type { Run } from '../command'
import { followTurn } from '../follow-turn'

export function register(program: Command, run: Run): void {
  program
    .command('call')
    .description('run one tool through the gate, with no model')
    .argument('<tool>', 'a name from `deskhand tools`', nonBlank)
    .argument('[json]', 'its arguments', jsonObject, {})
    .action((tool: string, args: Arguments) =>
      run(async (session) => {
        const { client } = session
        const { id: conversationId } = await client('conversation.create', { resources: [`tool:${tool}`] })
        return followTurn(session, conversationId, async () => {
          await client('turn.call', { conversationId, tool, arguments: args, alone: true })
        })
      }),
    )
}
