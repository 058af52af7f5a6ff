import { localIdentity } from '@shared/identity'
import { EventBus } from '@main/event-bus'
import { openDatabase } from '@main/store/open'
import { sweep } from '@main/turn/retention'
import { inTurns, medians, ratiosOf, type Finding, type Suite } from '../finding'
import { addConversation, startCore, type Core } from '../growth/data-folder'
import { cpuTimed } from '../growth/timed'
import { addWorkHistory, peopleTable } from '../growth/work-history'

/** A data folder with a month's work in it, and one long conversation. */
interface Folder extends Omit<Core, 'db'> {
  readonly steps: number
  readonly conversationId: string
}

const smallSteps = 10_000
const hourMs = 60 * 60 * 1000

/** A restore needs the database to itself, so no connection outlasts its work. */
async function onDatabase<Value>(
  core: Omit<Core, 'db'>,
  work: (core: Core) => Promise<Value>,
): Promise<Value> {
  const db = await openDatabase(core.dataFolder)
  return work({ ...core, db }).finally(() => db.close())
}

async function fillFolder(steps: number): Promise<Folder> {
  // The core opens its own connection, as it must again after a restore.
  const { db, ...core } = await startCore({ db: undefined })
  await addWorkHistory({ ...core, db }, steps)
  const conversationId = await addConversation({ ...core, db }, 'Long', steps / 10)
  await db.close()
  return { ...core, steps, conversationId }
}

async function deleteBackups({ api }: Folder): Promise<void> {
  for (const { name } of await api('backup.list', {})) await api('backup.delete', { name })
}

const searchingFor =
  (text: string) =>
  ({ api }: Folder) =>
    cpuTimed(() => api('audit.list', { filter: { text } }))

/** Each gives the CPU time of the work alone, and leaves the folder as it found it. */
const works: Record<string, (folder: Folder) => Promise<number>> = {
  'Listing 100,000 audit rows': searchingFor(''),
  'Searching them for a common word': searchingFor('报销'),
  'Searching them for a tool’s name, which all hold': searchingFor('Search_'),
  'Searching them for a word that is nowhere': searchingFor('wombat'),
  'Verifying them': ({ api }) => cpuTimed(() => api('audit.verify', {})),
  'Exporting them': ({ api }) => cpuTimed(() => api('audit.export', { language: 'zh' })),
  'Insights over 100,000 steps': ({ api }) =>
    cpuTimed(() => api('insights.summary', { days: 30, by: 'day' })),
  'Exporting a table of 20,000 rows'({ api, steps }) {
    const table = peopleTable(steps / 5)
    return cpuTimed(() => api('export.table', { table, language: 'zh' }))
  },
  'Exporting a conversation of 10,000 messages': ({ api, conversationId }) =>
    cpuTimed(() => api('conversation.export', { id: conversationId, language: 'zh' })),
  'Deleting one for good': (folder) =>
    onDatabase(folder, async (core) => {
      const id = await addConversation(core, 'Deleted', folder.steps / 10)
      return cpuTimed(async () => {
        await core.api('conversation.delete', { id })
        await sweep({ db: core.db, events: new EventBus() }, Date.now() + hourMs)
      })
    }),
  'Backing all of that up': (folder) =>
    cpuTimed(() => folder.api('backup.create', {})).finally(() => deleteBackups(folder)),
  async 'Restoring it'(folder) {
    const { name } = await folder.api('backup.create', {})
    return cpuTimed(() => folder.api('backup.restore', { name })).finally(() => deleteBackups(folder))
  },
}

async function erasing({ api }: Folder): Promise<number> {
  await api('backup.create', {})
  return cpuTimed(() => api('privacy.erase', { id: localIdentity.id }))
}

export const suite: Suite = async function* (): AsyncIterable<Finding> {
  await using small = await fillFolder(smallSteps)
  await using large = await fillFolder(smallSteps * 10)

  async function growth(name: string, work: typeof erasing, rounds: number): Promise<Finding> {
    const samples = await inTurns(
      { 'a tenth': () => work(small), all: () => work(large) },
      { warmUp: 0, rounds },
    )
    return {
      name: `${name}, CPU against a tenth of that`,
      detail: medians(samples),
      ratios: ratiosOf(samples.all, samples['a tenth']),
      target: { atMost: 10 },
    }
  }

  for (const [name, work] of Object.entries(works)) yield await growth(name, work, 3)
  yield await growth('Erasing the account, and from one backup', erasing, 1)
}
