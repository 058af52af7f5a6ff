import type { Command } from 'commander'
import type { Arguments } from '@shared/call'
import { maxFlowLength } from '@shared/flow'
import { phrase } from '@shared/phrase'
import { jsonObject, nonBlank } from '../arguments'
import type { Run, Session } from '../command'
import { followTurn } from '../follow-turn'
import { noteDestination } from '../note-destination'
import { readFileUpTo } from '../read-file'

async function start(session: Session, key: string, text: string): Promise<number> {
  const { client, terminal } = session
  // An unknown key is refused before it leaves an empty conversation behind.
  await client('flow.source', { key })
  await noteDestination(session)
  const { id: conversationId } = await client('conversation.create', {})
  return followTurn(session, conversationId, async () => {
    await client('flow.start', { conversationId, key, text, language: terminal.language })
  })
}

async function answerQuestion(session: Session, id: string, answer: Arguments): Promise<number> {
  const { conversationId } = await session.client('approval.get', { id })
  return followTurn(session, conversationId, () => session.client('flow.answer', { id, answer }))
}

function goOn(session: Session, conversationId: string): Promise<number> {
  return followTurn(session, conversationId, async () => {
    await session.client('turn.continue', { conversationId })
  })
}

async function list({ client, terminal }: Session): Promise<void> {
  const flows = (await client('flow.list', {})).map(({ key, name, description }) => ({
    key,
    name: terminal.say(name),
    description: terminal.say(description),
  }))
  if (terminal.json) terminal.printJson(flows)
  else for (const { key, name, description } of flows) terminal.print(`${key}  ${name}\n    ${description}`)
}

async function importFlow({ client, terminal }: Session, path: string, replaces?: string): Promise<void> {
  const { source } = await client('flow.readFile', { file: await readFileUpTo(path, maxFlowLength) })
  const { key } = await client('flow.save', { source, replaces })
  const warnings = (await client('flow.check', { source })).findings.map(
    ({ line, message }) => `${path}:${line}: ${terminal.say(message)}`,
  )
  if (terminal.json) return terminal.printJson({ key, warnings })
  terminal.print(phrase(`已导入 ${key}。`, `Imported ${key}.`))
  for (const warning of warnings) terminal.note(warning)
}

async function exportFlow({ client, terminal }: Session, key: string): Promise<void> {
  const { source } = await client('flow.source', { key })
  if (terminal.json) terminal.printJson({ key, source })
  else terminal.print(source.trimEnd())
}

export function register(program: Command, run: Run): void {
  const flow = program.command('flow').description('run and manage flows')
  flow
    .command('run')
    .description('run a flow')
    .argument('<key>', 'a key from `deskhand flow list`', nonBlank)
    .argument('<text>', 'what it starts from, in quotes', nonBlank)
    .action((key: string, text: string) => run((session) => start(session, key, text)))
  flow
    .command('answer')
    .description("answer a flow's question, and go on with the flow")
    .argument('<id>', 'the id of the question', nonBlank)
    .argument('[json]', 'the fields that differ from their defaults', jsonObject, {})
    .action((id: string, answer: Arguments) => run((session) => answerQuestion(session, id, answer)))
  flow
    .command('continue')
    .description('go on with a flow that failed, was stopped or reached a limit')
    .argument('<conversation>', 'the id of its conversation', nonBlank)
    .action((conversationId: string) => run((session) => goOn(session, conversationId)))
  flow
    .command('list')
    .description('list the flows')
    .action(() => run(list))
  flow
    .command('import')
    .description('check the flow in a YAML or JSON file, and add it')
    .argument('<file>', 'its path', nonBlank)
    .option('--replace <key>', 'the flow that it takes the place of', nonBlank)
    .action((path: string, { replace }: { replace?: string }) =>
      run((session) => importFlow(session, path, replace)),
    )
  flow
    .command('export')
    .description('print a flow as YAML')
    .argument('<key>', 'a key from `deskhand flow list`', nonBlank)
    .action((key: string) => run((session) => exportFlow(session, key)))
}
