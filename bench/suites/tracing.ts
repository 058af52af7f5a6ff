import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { localIdentity } from '@shared/identity'
import { memorySecrets } from '@main/secrets/memory'
import { insertConversation } from '@main/store/conversations'
import type { Database } from '@main/store/database'
import { openDatabase } from '@main/store/open'
import { lastTurn } from '@main/store/turns'
import { RequestArchive } from '@main/traces/requests/archive'
import { TraceWriter } from '@main/traces/writer'
import { inTurns, medians, type Finding, type Suite } from '../finding'
import { scratchFolder, storeHistory } from '../stored'
import { historyOf, prompts, toolArguments, toolsOf, toolSteps } from '../work'

const parameters = z.toJSONSchema(z.object(toolArguments))
const tools = toolsOf(100).map((tool) => ({ type: 'function', function: { ...tool, parameters } }))
const step = {
  parentCallId: null,
  purpose: 'step' as const,
  agentKey: 'z',
  promptVersion: 1,
  model: 'bench',
  provider: 'custom',
  firstTokenMs: 1,
  retries: [],
  problem: null,
  usage: null,
  output: null,
}

/** The requests of the turn in `turns`. */
function bodiesAfter(history: number): string[] {
  const messages: object[] = [...historyOf({ prompt: '', history }), { role: 'user', content: prompts.steps }]
  return Array.from({ length: toolSteps + 1 }, () => {
    const body = JSON.stringify({ tools, messages })
    const id = randomUUID()
    messages.push({ role: 'assistant', tool_calls: [{ id }] }, { role: 'tool', content: `记录 ${id}` })
    return body
  })
}

async function storedTurnId(db: Database): Promise<string> {
  const id = randomUUID()
  const conversation = { id, title: '', resources: [], modelId: null, version: 1, updatedAt: Date.now() }
  await insertConversation(db, localIdentity, { ...conversation, shelf: 'recent' })
  await storeHistory(db, localIdentity, id, [{ role: 'user', content: prompts.steps }])
  return (await lastTurn(db, localIdentity, id))?.id ?? ''
}

/** CPU milliseconds to store one step's trace. It is written after the turn, where `turns` may not see it. */
export const suite: Suite = async function* (): AsyncIterable<Finding> {
  const db = await openDatabase(scratchFolder())
  const secrets = memorySecrets()
  for (const secret of [randomUUID(), randomUUID(), randomUUID()]) secrets.conceal(secret)
  const writer = new TraceWriter(db, new RequestArchive(secrets), () => undefined)

  async function perStep(history: number): Promise<number> {
    const [turnId, bodies] = [await storedTurnId(db), bodiesAfter(history)]
    const before = process.cpuUsage()
    for (const body of bodies) {
      const now = Date.now()
      const row = { id: randomUUID(), identityId: localIdentity.id, turnId, startedAt: now, endedAt: now }
      writer.addStep({ ...row, ...step, messageId: row.id }, { ...row, series: turnId, thread: '', body })
      writer.addCall(row)
    }
    await writer.flush()
    const { user, system } = process.cpuUsage(before)
    return (user + system) / 1000 / bodies.length
  }

  const sides = { 'in a new conversation': () => perStep(0), 'after 200 messages': () => perStep(200) }
  const samples = await inTurns(sides, { warmUp: 50, rounds: 100 })
  await db.close()
  for (const [name, ratios] of Object.entries(samples))
    yield {
      name: `A step’s trace ${name}, in ms`,
      detail: medians({ [name]: ratios }),
      ratios,
      target: { atMost: 1 },
    }
}
