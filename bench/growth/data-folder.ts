import { resolve } from 'node:path'
import { createClient, type Client } from '@shared/contract/client'
import { localIdentity } from '@shared/identity'
import { createApp } from '@main/app'
import { memorySecrets } from '@main/secrets/memory'
import type { Database } from '@main/store/database'
import { openDatabase } from '@main/store/open'
import type { Overrides } from '@main/wiring/overrides'
import { scratchFolder, storeHistory } from '../stored'
import type { Env } from './command'
import { Prose } from './prose'

export interface Core extends AsyncDisposable {
  readonly api: Client
  readonly db: Database
  readonly dataFolder: string
}

type Options = Overrides & { env?: Env; demo?: boolean }

/** A core in this process, on a new data folder that is past its first run. */
export async function startCore({ env, demo = false, ...overrides }: Options = {}): Promise<Core> {
  const dataFolder = scratchFolder()
  const db = await openDatabase(dataFolder)
  const core = await createApp(
    {
      dataFolder,
      env: { PATH: process.env.PATH, ...env },
      demo,
      hasWindow: false,
      createFetch: () => fetch,
      openExternal: async () => {},
    },
    { db, secrets: memorySecrets(), ...overrides },
  )
  const api = createClient(core)
  await api('settings.update', { welcomed: true })
  return { api, db, dataFolder, [Symbol.asyncDispose]: () => core.close() }
}

/** Gives the environment that leads the shipped command to the filled folder. */
export async function dataFolderWith(
  fill?: (core: Core) => Promise<unknown>,
  options?: Options,
): Promise<Env> {
  await using core = await startCore(options)
  await fill?.(core)
  return { DESKHAND_HOME: core.dataFolder }
}

/** What the question of each stored turn starts with. */
export const turnMark = (title: string, turn: number): string => `${title}/${turn}:`

export async function addConversation(
  { api, db }: Core,
  title: string,
  messages: number,
  prose = new Prose(),
): Promise<string> {
  const { id } = await api('conversation.create', { title })
  const history = Array.from({ length: messages }, (_, index) =>
    index % 2
      ? { role: 'assistant' as const, content: prose.answer() }
      : { role: 'user' as const, content: `${turnMark(title, index / 2 + 1)} ${prose.sentence()}` },
  )
  await storeHistory(db, localIdentity, id, history)
  return id
}

/** Saves an instance of mcp-server.mjs. One that answers is listed once, as after its first use. */
export async function addMcpServer({ api }: Core, name: string, { hangs = false } = {}): Promise<void> {
  const args = [resolve('bench/growth/mcp-server.mjs'), ...(hangs ? ['hang'] : [])]
  await api('mcp.save', { name, config: { transport: 'stdio', command: process.execPath, args } })
  if (hangs) return
  const { problem } = await api('mcp.restart', { name })
  if (problem) throw new Error(problem.message.en)
}

/** Allows a server's tool as a person would, and gives its name in the catalogue. */
export async function allowMcpTool({ api }: Core, server: string, tool: string): Promise<string> {
  const listed = await api('tool.list', { resources: [`mcp:${server}`] })
  const name = listed.find((one) => one.source === `mcp:${server}` && one.name.endsWith(tool))?.name
  if (!name) throw new Error(`${server} has no ${tool}.`)
  await api('rule.set', { pattern: name, decision: 'allow' })
  return name
}
