import { expect, test } from 'vitest'
import { appWith, httpServer } from '../main/mcp/support/servers'
import { startApp } from '../support/app'
import { approveAll, goOn, resources, startOffice } from './support/office'
import { stages, startRelay } from './support/relay'
import { isFullSet } from './support/seeds'

/** Runs the work once for each request that it makes, and drops that one. Returns how many there were. */
async function dropEach(relay, stage, work) {
  for (let chosen = 1; ; chosen++) {
    let seen = 0
    relay.reach = (reached) => reached === stage && ++seen === chosen
    await work(`n${chosen}`, () => (relay.reach = () => false))
    if (seen < chosen) return seen
  }
}

const timesRun = { done: [1], failed: [0], unknown: [0, 1] }

const problemsOf = ({ turn, calls }) => [turn, ...calls].flatMap(({ problem }) => problem?.code ?? [])

test.each(['backend', 'model'].flatMap((server) => stages.map((stage) => [server, stage])))(
  'the %s drops each request of a turn at its %s: no write runs twice, and the turn goes on',
  { timeout: 120_000 },
  async (server, stage) => {
    const office = await startOffice()
    const { api } = await startApp({ demo: false, model: null, env: office.env })
    await api('tool.list', { resources })

    const dropped = await dropEach(office[server], stage, async (title, mend) => {
      const { id: conversationId } = await api('conversation.create', { resources, title })
      await api('turn.send', { conversationId, text: `Publish ${title}` })
      // An approval that could not be checked again stays pending, and is approved once more.
      const outcome = await approveAll(api, conversationId)
      mend()
      expect(problemsOf(outcome)).not.toContain('unexpected')
      expect(await goOn(api, conversationId)).toMatchObject({ turn: { status: 'done' } })

      const { calls } = await api('conversation.open', { id: conversationId })
      const write = calls.find(({ tool }) => tool === 'create_notice')
      expect(timesRun[write.status]).toContain(office.writes().filter((written) => written === title).length)
    })
    expect(dropped).toBeGreaterThanOrEqual(3)
  },
)

// A stream that breaks while its server lives may be resumed, so the request waits out its time limit.
test.each(isFullSet ? stages : ['request', 'answer'])(
  'an MCP server drops each request, from the handshake on, at its %s: no call runs twice',
  { timeout: 120_000 },
  async (stage) => {
    const server = await httpServer()
    const relay = await startRelay(server.config.url)
    const app = await appWith({ notes: { transport: 'http', url: relay.url, timeoutSeconds: 10 } })
    const [{ name }] = await app.tools(['mcp:notes'])
    const runs = (title) =>
      server.received('tools/call').filter(({ message }) => message.params.arguments.title === title).length

    const dropped = await dropEach(relay, stage, async (title, mend) => {
      await app.api('mcp.restart', { name: 'notes' })
      const { status, problem } = await app.run(name, { title })
      mend()
      expect(problem?.code).not.toBe('unexpected')
      expect(timesRun[status]).toContain(runs(title))

      await app.api('mcp.restart', { name: 'notes' })
      expect(await app.run(name, {})).toMatchObject({ status: 'done' })
    })
    expect(dropped).toBeGreaterThanOrEqual(3)
  },
)

test('an MCP server whose first answer breaks off has failed at once, and says why', async () => {
  const relay = await startRelay((await httpServer()).config.url)
  relay.reach = (stage) => stage === 'body'
  const app = await appWith({ notes: { transport: 'http', url: relay.url } })
  expect(await app.api('mcp.restart', { name: 'notes' })).toMatchObject({
    state: 'failed',
    problem: { message: { en: expect.stringContaining('disconnected') } },
  })
})
