import { inTurns, medians, ratiosOf, type Finding, type Suite } from '../finding'
import { launchBrowser } from '../growth/browser'
import { runCommand, type Env } from '../growth/command'
import { addConversation, addMcpServer, dataFolderWith } from '../growth/data-folder'
import { openWindow } from '../growth/window'
import { startModelServer } from '../model-server'
import { prompts, shortAnswer } from '../work'

const conversations = 2000
const servers = 20

/** The servers are enabled, with 15 tools each, and are in no conversation's resource set. */
export const suite: Suite = async function* (): AsyncIterable<Finding> {
  const empty = await dataFolderWith()
  const full = await dataFolderWith(async (core) => {
    for (let count = 0; count < conversations; count += 1) await addConversation(core, `对话 ${count}`, 4)
    for (let count = 0; count < servers; count += 1)
      await addMcpServer(core, `server${count}`, { hangs: count === 0 })
  })
  await using browser = await launchBrowser()
  await using cleanUp = new AsyncDisposableStack()
  const model = cleanUp.adopt(await startModelServer(), (server) => server.close())

  const starts: Record<string, (env: Env) => Promise<number>> = {
    async 'the window'(env) {
      await using opened = await openWindow(browser, env)
      return opened.startUpMs
    },
    'the command line, to a first answer': async (env) =>
      (await runCommand(['ask', prompts.hello], env, shortAnswer)).wallMs,
  }

  // The command line comes last, because each of its runs leaves a conversation in the empty folder.
  for (const [name, start] of Object.entries(starts)) {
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
