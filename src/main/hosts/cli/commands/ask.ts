import type { Command } from 'commander'
import type { Conversation } from '@shared/conversation'
import { nonBlank, resourcesOption } from '../arguments'
import type { Run, Session } from '../command'
import { followTurn } from '../follow-turn'
import { noteDestination } from '../note-destination'
import { noteServersDown, noteUnknownResources } from '../missing-resources'

interface Options {
  use?: string[]
  conversation?: string
  dryRun?: boolean
}

async function conversationFor(
  { client }: Session,
  { use: resources, conversation: id }: Options,
): Promise<Conversation> {
  if (id === undefined) return client('conversation.create', { resources })
  const { conversation, turns } = await client('conversation.open', { id, turns: 1 })
  // Opening it sets a turn going whose approval has expired.
  if (turns.length > 0) await client('turn.outcome', { conversationId: id })
  return resources
    ? client('conversation.update', { id, version: conversation.version, resources })
    : conversation
}

export function register(program: Command, run: Run): void {
  program
    .command('ask')
    .description('run one turn')
    .argument('<text>', 'what to ask, in quotes', nonBlank)
    .addOption(resourcesOption())
    .option('--conversation <id>', 'go on with this conversation', nonBlank)
    .option('--dry-run', "show the model's calls, and run none")
    .action((text: string, options: Options) =>
      run(async (session) => {
        await noteUnknownResources(session, options.use)
        await noteDestination(session)
        const { id: conversationId, resources } = await conversationFor(session, options)
        const exitCode = await followTurn(session, conversationId, async () => {
          await session.client('turn.send', { conversationId, text, dryRun: options.dryRun })
        })
        await noteServersDown(session, resources)
        return exitCode
      }),
    )
}
