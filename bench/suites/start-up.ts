import { inTurns, medians, ratiosOf, type Finding, type Suite } from '../finding'
import { launchBrowser } from '../growth/browser'
import { runCommand, type Env } from '../growth/command'
import { addConversation, addMcpServer, dataFolderWith } from '../growth/data-folder'
import { openWindow } from '../growth/window'
import { startModelServer } from '../model-server'
import { prompts, shortAnswer } from '../work'

const conversations = 2000
const servers = Array.from({ length: 20 }, (_, count) => `server${count}`)
const hanging = 'server0'

/** The servers are enabled, with 15 tools each. `switchedOn` puts all in the set that a new conversation has. */
function fullFolder({ switchedOn }: { switchedOn: boolean }): Promise<Env> {
  return dataFolderWith(async (core) => {
    for (let count = 0; count < conversations; count += 1) await addConversation(core, `对话 ${count}`, 4)
    for (const name of servers) await addMcpServer(core, name, { hangs: name === hanging })
    if (!switchedOn) return
    const resources = [
      ...(await core.api('resourceSet.default', {})),
      ...servers.map((name) => `mcp:${name}`),
    ]
    await core.api('resourceSet.setDefault', { resources })
  })
}

export const suite: Suite = async function* (): AsyncIterable<Finding> {
  const empty = await dataFolderWith()
  const [on, off] = [await fullFolder({ switchedOn: true }), await fullFolder({ switchedOn: false })]
  await using browser = await launchBrowser()
  await using cleanUp = new AsyncDisposableStack()
  const model = cleanUp.adopt(await startModelServer(), (server) => server.close())

  const starts: { name: string; full: Env; start(env: Env): Promise<number> }[] = [
    {
      name: 'the window, with all of them switched on',
      full: on,
      async start(env) {
        await using opened = await openWindow(browser, env)
        // The figure counts only if the window did open with the hanging server in its resource bar.
        if (env.DESKHAND_HOME === on.DESKHAND_HOME)
          await opened.page.getByText(hanging, { exact: true }).waitFor()
        return opened.startUpMs
      },
    },
    {
      // A turn waits for the servers that it has switched on, which is no part of starting.
      name: 'the command line, to a first answer, with none of them switched on',
      full: off,
      start: async (env) => (await runCommand(['ask', prompts.hello], env, shortAnswer)).wallMs,
    },
  ]

  // The command line comes last, because each of its runs leaves a conversation in the empty folder.
  for (const { name, full, start } of starts) {
    const samples = await inTurns(
      { empty: () => start({ ...empty, ...model.env }), full: () => start({ ...full, ...model.env }) },
      { warmUp: 1, rounds: 11 },
    )
    yield {
      name: `Start-up with 2,000 conversations and 20 MCP servers, one of which hangs: ${name}`,
      detail: medians(samples),
      ratios: ratiosOf(samples.full, samples.empty),
      target: { atMost: 1.2 },
    }
  }
}
