import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { phrase } from '@shared/phrase'
import { nextLink } from '@main/audit/chain'
import { seedCompany } from '@main/demo/company/seed'
import { writeDemoCompany } from '@main/store/demo-company'
import { startModelServer } from '../../test/support/model-server'
import { scratchFolder } from '../stored'
import { runCommand, type Env } from './command'
import { dataFolderWith, type Core } from './data-folder'
import { Prose } from './prose'

/** The title of the conversation, and the name of the server and of the flow, that a scene opens. */
export const subject = 'large'

const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index))

const inDemo = (fill: (core: Core) => Promise<unknown>, env?: Env): Promise<Env> =>
  dataFolderWith(fill, { demo: true, env })

const newcomer = (index: number) => ({ user_name: `newcomer${index}`, nick_name: `新同事${index}` })

/** A conversation whose one step makes these calls. */
async function stepOf(calls: [tool: string, args: object][]): Promise<Env> {
  const model = await startModelServer({ calls })
  return inDemo(async ({ api }) => {
    const { id: conversationId } = await api('conversation.create', { title: subject })
    await api('turn.send', { conversationId, text: '请开始' })
    await api('turn.outcome', { conversationId })
  }, model.env).finally(model.close)
}

export const batch = (rows: number): Promise<Env> =>
  stepOf(times(rows, (index) => ['create_user', newcomer(index)]))

export const reads = (count: number): Promise<Env> =>
  stepOf(times(count, (index) => ['search_user', { keyword: `name${index}` }]))

/** Each in a conversation of its own. */
export const approvals = (count: number): Promise<Env> =>
  inDemo(async ({ api }) => {
    for (let index = 0; index < count; index += 1) {
      const { id: conversationId } = await api('conversation.create', { title: `对话 ${index}` })
      await api('turn.call', { conversationId, tool: 'create_user', arguments: newcomer(index), alone: true })
      await api('turn.outcome', { conversationId })
    }
  })

/** Those of one MCP server, which is switched on. */
export const tools = (count: number): Promise<Env> =>
  inDemo(async ({ api }) => {
    const [script, prose] = [join(scratchFolder(), 'server.json'), new Prose()]
    const inputSchema = { type: 'object', properties: { id: { type: 'string' }, rows: { type: 'number' } } }
    const listed = times(count, (index) => ({
      name: `shelf_${index}`,
      description: prose.sentence(),
      inputSchema,
    }))
    writeFileSync(script, JSON.stringify({ tools: listed }))
    const args = [resolve('test/main/mcp/support/stdio-server.mjs'), script]
    await api('mcp.save', { name: subject, config: { transport: 'stdio', command: process.execPath, args } })
    await api('mcp.restart', { name: subject })
    await api('resourceSet.setDefault', { resources: [`mcp:${subject}`] })
  })

export async function documents(count: number): Promise<Env> {
  const [env, folder, prose] = [await dataFolderWith(), scratchFolder(), new Prose()]
  for (let index = 0; index < count; index += 1) writeFileSync(join(folder, `${index}.md`), prose.report(500))
  await runCommand(['knowledge', 'add', folder, '--json', '--demo'], env, `${count - 1}.md`)
  return env
}

/** A result that holds every person of a company of this size. */
export const table = (people: number): Promise<Env> =>
  inDemo(async ({ api, db }) => {
    await writeDemoCompany(db, 1, JSON.stringify(seedCompany({ people })))
    const { id: conversationId } = await api('conversation.create', { title: subject })
    await api('turn.call', { conversationId, tool: 'search_user', arguments: { all_rows: true } })
    await api('turn.outcome', { conversationId })
  })

export const auditLog = (rows: number): Promise<Env> =>
  inDemo(async ({ api, db }) => {
    const { current } = await api('account.state', {})
    if (!current) throw new Error('The demo did not sign in.')
    await db.transaction(async (sql) => {
      for (let index = 0; index < rows; index += 1) {
        const link = await nextLink(sql, current.identity, {
          at: Date.now(),
          who: 'admin',
          caller: 'app',
          callId: null,
          action: 'create_user',
          title: phrase('新建用户', 'Create a user'),
          subject: null,
          arguments: JSON.stringify(newcomer(index)),
          rule: null,
          outcome: 'done',
          detail: null,
        })
        await sql.write([link])
      }
    })
  })

/** A chain in which each node may also skip the next. */
export const flow = (nodes: number): Promise<Env> =>
  inDemo(async ({ api }) => {
    const node = (index: number): string => `  n${index}:
    type: tool
    tool: search_user
    arguments: { keyword: '{{ input }}' }
    next:
      - { to: n${Math.min(index + 2, nodes - 1)}, when: n${index}.total > 0 }
      - { to: n${index + 1}, otherwise: true }
`
    const end = `  n${nodes - 1}:\n    type: end\n    message: Done\n`
    const head = `key: ${subject}\nname: ${subject}\nstart: n0\nnodes:\n`
    await api('flow.save', { source: head + times(nodes - 1, node).join('') + end })
  })

/** A file with this many operations, ten to a module. */
export function openApiFile(count: number): string {
  const path = join(scratchFolder(), 'api-docs.json')
  const responses = { 200: { content: { '*/*': { schema: { properties: { code: { type: 'integer' } } } } } } }
  const paths = times(count, (index) => [
    `/stock/shelf${index}/list`,
    { get: { tags: [`模块 ${Math.floor(index / 10)}`], summary: `查询货架 ${index}`, responses } },
  ])
  writeFileSync(path, JSON.stringify({ openapi: '3.1.0', paths: Object.fromEntries(paths) }))
  return path
}
