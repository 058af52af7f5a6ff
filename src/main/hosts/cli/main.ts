import { Command, CommanderError } from 'commander'
import { problemData } from '@shared/problem'
import { version } from '../../../../package.json'
import { exitCodes, runner, type Register } from './command'
import { harmless } from './harmless'
import { failureReport } from './report'
import { Terminal } from './terminal'

const commands = import.meta.glob<Register>('./commands/*.ts', { eager: true, import: 'register' })

function createProgram(terminal: Terminal): Command {
  const program = new Command('deskhand')
    .description(
      'An assistant for the staff of companies that run RuoYi-Vue-Plus. With no command, it opens the app.',
    )
    .version(version)
    .option('--demo', 'act as the administrator of the demo company')
    .option('--json', 'print JSON')
    .option('--browser', 'open the app in the browser, and print its address')
    .option('--no-open', 'serve the app for a browser, and open nothing')
    .helpCommand(true)
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text, write) => write(harmless(text)) })
    .showHelpAfterError('(add --help to see the usage)')
    .exitOverride()

  const run = runner(program, terminal)
  for (const register of Object.values(commands)) register(program, run)

  return program.allowExcessArguments().action(async ({ demo = false, browser = false, open }) => {
    const [unknown] = program.args
    if (unknown !== undefined) program.error(`error: unknown command '${unknown}'`)
    const { openWindow } = await import('../launch/open-window')
    process.exitCode = await openWindow({ demo, browser, open }, terminal)
  })
}

function reportFailure(error: unknown, terminal: Terminal): number {
  if (error instanceof CommanderError) {
    // Commander has printed the message, or else the help or the version.
    if (error.exitCode === 0) return exitCodes.done
    if (terminal.json) terminal.printJson(failureReport(error.message))
    return exitCodes.wrongUsage
  }
  const message = terminal.say(problemData(error).message)
  terminal.note(message)
  if (terminal.json) terminal.printJson(failureReport(message))
  return exitCodes.failed
}

const flushed = (stream: NodeJS.WriteStream): Promise<unknown> =>
  new Promise((done) => stream.write('', done))

async function main(args: string[]): Promise<void> {
  // Read ahead of the parser, because its own errors are printed as JSON too.
  const terminal = new Terminal(args.slice(0, [...args, '--'].indexOf('--')).includes('--json'))
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    // By exit, not by the signal, so that the listeners which end MCP servers still run.
    process.on(signal, () => (terminal.interrupted.aborted ? process.exit(130) : terminal.interrupt()))
  }
  // A reader that has gone, such as `head`, must not cut a call short.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined)

  try {
    await createProgram(terminal).parseAsync(args, { from: 'user' })
  } catch (error) {
    process.exitCode = reportFailure(error, terminal)
  }
  await Promise.all([flushed(process.stdout), flushed(process.stderr)])
  // Idle connections would hold the process for some seconds more.
  process.exit()
}

void main(process.argv.slice(2))
