import { randomUUID } from 'node:crypto'
import { localIdentity } from '@shared/identity'
import { phrase, verbatim } from '@shared/phrase'
import type { Table } from '@shared/result'
import { nextLink } from '@main/audit/chain'
import { dayOf } from '@main/calendar'
import { callInsert, type StoredCall } from '@main/store/calls'
import type { Sql } from '@main/store/database'
import { messageInsert } from '@main/store/messages'
import { insertCallTimes, insertSteps, type CallTime, type StepRecord } from '@main/store/traces'
import { insertTurn } from '@main/store/turns'
import { recordUsage } from '@main/store/usage'
import type { Write } from '@main/store/write'
import { newCall, newMessage } from '@main/turn/step'
import { finishedTurn, oneByOne } from '../stored'
import type { Core } from './data-folder'
import { Prose } from './prose'

const stepsPerTurn = 5
const stepsPerConversation = 100
const monthMs = 28 * 24 * 60 * 60 * 1000

export function peopleTable(size: number, prose = new Prose()): Table {
  const rows = Array.from({ length: size }, (_, index) => ({
    id: `2140212600${String(index).padStart(9, '0')}`,
    login: `user${index}`,
    name: prose.words(2),
    department: prose.words(3),
    phone: `138${prose.below(1e8)}`,
    status: phrase('正常', 'Enabled'),
    visits: prose.below(500),
    remark: prose.sentence(),
  }))
  const columns = Object.keys(rows[0] ?? {}).map((key) => ({ key, label: verbatim(key) }))
  return { kind: 'table', columns, rows, total: size }
}

function linkOf(sql: Sql, call: StoredCall, at: number): Promise<Write> {
  return nextLink(sql, localIdentity, {
    at,
    who: 'zhangwei (oa.example.com, 000000)',
    caller: `conversation:${call.conversationId}`,
    callId: call.id,
    action: call.tool,
    title: call.title,
    subject: verbatim(String(call.arguments.keyword)),
    arguments: JSON.stringify(call.arguments),
    rule: 'allow (default)',
    outcome: call.status,
    detail: call.problem?.message ?? null,
  })
}

/** The rows that this many steps leave over a month, each with one call and one audit row. No turn is run. */
export async function addWorkHistory({ api, db }: Core, steps: number): Promise<void> {
  const prose = new Prose()
  const problem = { code: 'not_found', message: phrase('没有这条记录。', 'There is no such record.') }
  const usage = { inputTokens: 3000, outputTokens: 100, cachedTokens: 2000, cost: 0.01, estimated: false }
  let startedAt = Date.now() - monthMs

  async function addTurn(sql: Sql, conversationId: string, follows: number): Promise<void> {
    const turn = finishedTurn(conversationId, follows, startedAt)
    const by = { turnId: turn.id, agentKey: `agent${prose.below(6)}`, model: `model${prose.below(3)}` }
    const traced: { calls: CallTime[]; steps: StepRecord[] } = { calls: [], steps: [] }
    await insertTurn(sql, localIdentity, turn)
    for (let step = 0; step < stepsPerTurn; step += 1) {
      startedAt += Math.floor(monthMs / steps)
      const message = newMessage(turn, { role: 'assistant', text: prose.sentence() })
      const call = newCall(message, {
        tool: `search_kind${prose.below(40)}`,
        title: phrase('查找记录', 'Search records'),
        arguments: { keyword: prose.words(2), remark: prose.sentence(), page: 1 },
        ...(prose.below(20)
          ? { status: 'done', result: { text: prose.paragraph(), blocks: [] } }
          : { status: 'failed', problem }),
      })
      const times = { ...by, identityId: localIdentity.id, startedAt, endedAt: startedAt + prose.below(9000) }
      const link = await linkOf(sql, call, startedAt)
      await oneByOne(sql, [...messageInsert(localIdentity, message), callInsert(localIdentity, call), link])
      await recordUsage(sql, localIdentity, { ...by, conversationId, day: dayOf(startedAt), usage })
      traced.calls.push({ ...times, id: call.id })
      traced.steps.push({
        ...times,
        id: randomUUID(),
        messageId: message.id,
        parentCallId: null,
        purpose: 'step',
        promptVersion: 1,
        provider: 'example',
        firstTokenMs: prose.below(2000),
        retries: [],
        problem: null,
        usage: null,
        output: null,
      })
    }
    await insertCallTimes(sql, traced.calls)
    await insertSteps(sql, traced.steps)
  }

  for (let done = 0; done < steps; done += stepsPerConversation) {
    const { id } = await api('conversation.create', { title: prose.words(3) })
    await db.transaction(async (sql) => {
      for (let turn = 0; turn < stepsPerConversation / stepsPerTurn; turn += 1) await addTurn(sql, id, turn)
    })
  }
}
