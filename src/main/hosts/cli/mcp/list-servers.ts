import { raceSignal } from 'race-signal'
import { stateNames } from '@shared/contract/mcp'
import { phrase } from '@shared/phrase'
import { exitCodes, type Session } from '../command'

const none = phrase(
  '还没有 MCP 服务器。可用 deskhand mcp import FILE 添加。',
  'There are no MCP servers yet. Add some with deskhand mcp import FILE.',
)

export async function listServers({ client, terminal }: Session, check: boolean): Promise<number> {
  const stored = await client('mcp.list', {})
  const checked = Promise.all(
    stored.map(async (server) =>
      check && server.enabled ? client('mcp.restart', { name: server.name }) : server,
    ),
  )
  const servers = await raceSignal(checked, terminal.interrupted)
  const rows = servers.map(({ name, target, enabled, state, toolCount, problem }) => ({
    name,
    target,
    enabled,
    state,
    tools: toolCount,
    error: problem && terminal.say(problem.message),
  }))

  if (terminal.json) terminal.printJson(rows)
  else if (rows.length === 0) terminal.note(none)
  else {
    for (const { name, target, state, tools, error } of rows) {
      const count =
        tools === null
          ? ''
          : terminal.say(phrase(`，${tools} 个工具`, tools === 1 ? ', 1 tool' : `, ${tools} tools`))
      terminal.print(`${name}: ${terminal.say(stateNames[state])}${count}\n    ${target}`)
      if (error) terminal.print(error.replace(/^/gm, '    '))
    }
  }
  return check && rows.some(({ error }) => error) ? exitCodes.failed : exitCodes.done
}
