import { InvalidArgumentError, type Command } from 'commander'
import { nonBlank } from '../arguments'
import type { Run } from '../command'
import { importFile } from '../mcp/import-file'
import { listServers } from '../mcp/list-servers'
import { serveOnLoopback, serveOnStdio } from '../mcp/serve'

function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('Expected 0 to 65535.')
  return Number(text)
}

export function register(program: Command, run: Run): void {
  const mcp = program.command('mcp').description('use MCP servers, or be one')

  mcp
    .command('import')
    .description('add the servers in the JSON file of Claude Desktop, Cursor, VS Code or Cherry Studio')
    .argument('<file>', 'the file', nonBlank)
    .action((file: string) => run((session) => importFile(session, file)))

  mcp
    .command('list')
    .description('show each server and its state')
    .option('--check', 'start each enabled server to see whether it works')
    .action(({ check = false }: { check?: boolean }) => run((session) => listServers(session, check)))

  mcp
    .command('serve')
    .description('offer the exposed read tools to another program, on standard input and output')
    .option('--http', 'listen at /mcp on loopback instead')
    .option('--port <number>', 'the port to listen on; implies --http', portNumber)
    .action(({ http, port }: { http?: boolean; port?: number }) =>
      run((session) => (http || port !== undefined ? serveOnLoopback(session, port) : serveOnStdio(session))),
    )

  mcp
    .command('expose')
    .description('let other programs use these read tools')
    .argument('<tools...>', 'names from `deskhand tools`')
    .option('--off', 'take them back')
    .action((tools: string[], { off }: { off?: boolean }) =>
      run(async ({ client, terminal }) => {
        await client('endpoint.expose', { tools, exposed: !off })
        const exposed = (await client('endpoint.tools', {})).map(({ name }) => name)
        if (terminal.json) terminal.printJson(exposed)
        else terminal.print(exposed.join('\n'))
      }),
    )

  mcp
    .command('token')
    .description('make a token for /mcp, and print it this once')
    .argument('<name>', 'who it is for', nonBlank)
    .action((name: string) =>
      run(async ({ client, terminal }) => {
        const { token } = await client('endpoint.createToken', { name })
        if (terminal.json) terminal.printJson({ name, token })
        else terminal.print(token)
      }),
    )
}
