import { createClient } from '@shared/contract/client'
import { localIdentity } from '@shared/identity'
import { verbatim } from '@shared/phrase'
import { createApp } from '@main/app'
import { createNodeFetch } from '@main/hosts/node/node-fetch'
import { memorySecrets } from '@main/secrets/memory'
import { openDatabase } from '@main/store/open'
import { defineRead } from '@main/tools/define-tool'
import { scratchFolder, storeHistory } from '../stored'
import { historyOf, lookUp, serve, toolArguments, toolsOf, toolSteps } from '../work'

const [toolCount, storage] = process.argv.slice(2)
const tools = toolsOf(Number(toolCount)).map((named) =>
  defineRead({
    ...named,
    title: verbatim(named.name),
    arguments: toolArguments,
    run: async (args) => ({ text: await lookUp(args), blocks: [] }),
  }),
)

const { env } = process
const dataFolder = scratchFolder()
const db = await openDatabase(storage === 'memory' ? null : dataFolder)
const core = await createApp(
  {
    dataFolder,
    env,
    demo: false,
    hasWindow: false,
    createFetch: (network) => createNodeFetch(network, env),
    openExternal: async () => {},
  },
  { db, tools, secrets: memorySecrets() },
)
const api = createClient(core)
const [entryAgent] = (await api('library.list', {})).agents
if (entryAgent)
  await api('agent.save', { agent: { ...entryAgent, maxSteps: 2 * toolSteps + 1 }, isNew: false })

let streamed = ''
core.subscribe((event) => {
  if (event.type === 'delta') streamed += event.delta.text
})

let conversationId = ''
serve(async (job) => {
  const resources = tools.map(({ name }) => `tool:${name}`)
  if (!job.goesOn) conversationId = (await api('conversation.create', { title: 'Bench', resources })).id
  await storeHistory(db, localIdentity, conversationId, historyOf(job))
  return async () => {
    streamed = ''
    await api('turn.send', { conversationId, text: job.prompt })
    const { turn } = await api('turn.outcome', { conversationId })
    return turn.problem?.message.en ?? streamed
  }
})
