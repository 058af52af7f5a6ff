import { expect } from 'vitest'
import { sourceOf } from '../../main/flows/support'
import { approvalsOf, approveAll, goOn, noticeTitled, resources } from './office'

/**
 * Each workload does one piece of work, and writes in `record` whatever the app has acknowledged of it.
 * Its `check` runs in the next process, wherever the kill fell, and returns what the kill had cut off.
 */

async function checkConversation(client, { conversationId, turnId, answer, calls = [] }, expectedWrites) {
  if (!conversationId) return 'before the work'
  const stored = await client('conversation.open', { id: conversationId })
  if (turnId) expect(stored.turns.map(({ id }) => id)).toContain(turnId)
  if (answer) expect(stored.messages.map(({ text }) => text)).toContain(answer)
  for (const { id, status } of calls)
    expect(stored.calls.find((call) => call.id === id)?.status).toMatch(status === 'pending' ? /./ : status)
  if (stored.turns.length === 0) return 'before the work'

  const { status } = stored.turns.at(-1)
  expect(status).not.toBe('running')
  const isUnknown = stored.calls.some((call) => call.status === 'unknown')
  const wentOn = await goOn(client, conversationId).catch((error) => {
    // A flow does not pass a write that the backend cannot confirm.
    if (!isUnknown || error.code !== 'cannot_repeat') throw error
  })
  if (wentOn) expect(wentOn.turn).toMatchObject({ status: 'done' })
  await expectedWrites((await client('conversation.open', { id: conversationId })).calls)

  await client('turn.send', { conversationId, text: 'Thank you' })
  expect(await client('turn.outcome', { conversationId })).toMatchObject({ answer: 'Done.' })
  return isUnknown
    ? 'a write'
    : ({ done: 'after the work', failed: 'a turn' }[status] ?? 'a wait for approval')
}

/** A write is done exactly if the backend got it, unless its outcome is unknown. */
const inConversation = (client, record, office) =>
  checkConversation(client, record, (calls) => {
    const writes = calls.filter(({ tool }) => tool === 'create_notice')
    for (const [title, attempts] of Map.groupBy(writes, (call) => call.arguments.notice_title)) {
      const has = (status) => attempts.some((call) => call.status === status)
      if (has('done') || !has('unknown')) expect(office.writes().includes(title)).toBe(has('done'))
    }
  })

async function converse(client, record, route, input) {
  record.conversationId = (await client('conversation.create', { resources, title: record.name })).id
  record.turnId = (await client(route, { conversationId: record.conversationId, ...input })).id
}

async function finish(client, record) {
  const { turn, answer, calls } = await approveAll(client, record.conversationId)
  expect(turn).toMatchObject({ status: 'done' })
  Object.assign(record, { calls, answer: turn.kind === 'call' ? undefined : answer })
}

const turns = {
  async work(client, record) {
    await converse(client, record, 'turn.send', { text: `Publish ${record.name}` })
    await finish(client, record)
  },
  check: inConversation,
}

const approvals = {
  async work(client, record) {
    await converse(client, record, 'turn.call', {
      tool: 'create_notice',
      arguments: noticeTitled(record.name),
    })
    record.calls = (await client('turn.outcome', { conversationId: record.conversationId })).calls
    const rows = await client('approval.decide', { verdicts: approvalsOf(record.calls) })
    record.calls = rows.map(({ call }) => call)
    await finish(client, record)
  },
  check: inConversation,
}

const publish = (title, next) => ({
  type: 'tool',
  tool: 'create_notice',
  arguments: noticeTitled(title),
  next,
})

const flows = {
  setUp: (client) =>
    client('flow.save', {
      source: sourceOf({
        first: publish('{{ input }}a', 'between'),
        between: { type: 'rule', set: {}, next: 'second' },
        second: publish('{{ input }}b', 'end'),
        end: { type: 'end', message: 'Finished.' },
      }),
    }),
  async work(client, record) {
    await converse(client, record, 'flow.start', { key: 'sample', text: record.name, language: 'en' })
    await finish(client, record)
  },
  check: inConversation,
}

const sections = 300

const imports = {
  // An import touches the disk only as it commits, so a kill has to wait for the next one.
  maxDelayMs: 150,
  async work(client, record) {
    const text = Array.from({ length: sections }, (_, n) => `# 第 ${n} 条\n\n${record.name} 的规定。`).join(
      '\n\n',
    )
    const file = { name: `${record.name}.md`, base64: Buffer.from(text).toString('base64') }
    record.added = await client('knowledge.addFile', { file })
  },
  async check(client, { name, added }) {
    const { documents } = await client('knowledge.overview', {})
    const document = documents.find((each) => each.name === `${name}.md`)
    const { passages } = await client('knowledge.search', { query: name })
    expect(passages.length > 0).toBe(document !== undefined)
    if (added || document) expect(document).toMatchObject({ passages: sections })
    return document ? 'after the work' : 'an import'
  },
}

export const workloads = { turns, approvals, flows, imports }
