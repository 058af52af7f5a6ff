import { phrase } from '@shared/phrase'
import type { CallRequest } from '@shared/call'
import type { Session } from '../command'
import { interruption } from '../interruption'

const nothingExposed = phrase(
  '还没有开放任何工具。请在设置中选择，或运行 deskhand mcp expose TOOL。',
  'No tool is exposed yet. Choose some in the settings, or run deskhand mcp expose TOOL.',
)

async function warnIfEmpty({ client, terminal }: Session): Promise<void> {
  if ((await client('endpoint.tools', {})).length === 0) terminal.note(nothingExposed)
}

export async function serveOnStdio(session: Session): Promise<void> {
  const { client, terminal } = session
  // oxlint-disable-next-line no-restricted-imports -- only the protocol: both requests go through the contract
  const { serveStdio } = await import('@main/mcp/sdk/server')
  const offer = {
    tools: () => client('endpoint.tools', {}),
    call: (request: CallRequest) => client('endpoint.call', request),
  }
  await warnIfEmpty(session)
  await Promise.race([serveStdio(offer, process.stdin, process.stdout), interruption(terminal)])
}

export async function serveOnLoopback(session: Session, port: number | undefined): Promise<void> {
  const { client, terminal } = session
  const { url } = await client('endpoint.listen', { port })
  if (terminal.json) terminal.printJson({ url })
  else terminal.print(url)
  await warnIfEmpty(session)
  await interruption(terminal)
}
