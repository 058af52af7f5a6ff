import { stringify } from 'yaml'
import { innerToolNames } from '@shared/agent'
import type { Call } from '@shared/call'
import type { Output } from '@shared/contract'
import type { TransferredFile } from '@shared/contract/route'
import type { Identity } from '@shared/identity'
import { phrase, verbatim } from '@shared/phrase'
import { Problem } from '@shared/problem'
import { demoIdentity } from '../backend/account'
import { accountSchema, maxAsks } from './case-format'
import { changesBetween, inBrief, type RecordChange } from './records'
import { withThrowaway, type Throwaway, type ThrowawayNeeds } from './throwaway'

const longIds = /(?<=")\d{19}(?=")/g

function refusal(zh: string, en: string): Problem {
  return new Problem('not_a_case', phrase(`无法存为用例：${zh}`, `This cannot be saved as a case: ${en}`))
}

/** Makes the calls again on a fresh company, where the records that they create get other ids. */
async function replay({ call, company }: Throwaway, calls: readonly Call[]): Promise<RecordChange[]> {
  const before = await company()
  const ids = new Map<string, string>()
  for (const original of calls) {
    const text = JSON.stringify(original.arguments).replace(longIds, (id) => ids.get(id) ?? id)
    const again = await call({ tool: original.tool, arguments: JSON.parse(text) })
    if (again.status !== 'done') {
      const { zh, en } = again.problem?.message ?? verbatim(again.status)
      throw refusal(
        `用例从全新的演示公司开始，而 ${original.tool} 在那里无法执行（${zh}）。请换一段只用到原有数据和内置工具的对话。`,
        `a case starts from a fresh demo company, and ${original.tool} fails there (${en}). Use a conversation that needs only the original records and built-in tools.`,
      )
    }
    if (!original.approval) continue
    const [were = [], are = []] = [original, again].map(({ result }) => result?.text.match(longIds) ?? [])
    if (were.length === are.length) were.forEach((id, index) => ids.set(id, are[index] ?? id))
  }
  return changesBetween(before, await company()).map(inBrief)
}

/** The case expects what the conversation changed or, where it changed nothing, what it read. */
export async function caseFileOf(
  needs: ThrowawayNeeds,
  identity: Identity,
  { conversation, turns, messages, calls }: Output<'conversation.open'>,
  turnId: string,
): Promise<TransferredFile> {
  const as = accountSchema.options.find((userName) => demoIdentity({ userName }).id === identity.id)
  if (!as) {
    throw refusal(
      '只有以演示公司的 admin、hr 或 clerk 进行的对话才可以。',
      'only a conversation as the demo company’s admin, hr or clerk can.',
    )
  }
  const kept = turns.slice(0, turns.findIndex(({ id }) => id === turnId) + 1)
  const isKept = (row: { turnId: string }): boolean => kept.some(({ id }) => id === row.turnId)
  const asks = messages.filter((each) => isKept(each) && each.role === 'user' && !each.parentCallId)
  const isPlain = kept.every(({ kind, status }) => kind === 'ask' && status === 'done')
  if (kept[0]?.follows !== 0 || kept.length > maxAsks || !isPlain || asks.some((ask) => ask.attachments[0])) {
    throw refusal(
      `用例是一段对话的开头，最多 ${maxAsks} 轮，每轮都已完成，且不含附件、编排或 / 命令。请在新对话中再问一次。`,
      `a case is the start of a conversation: up to ${maxAsks} finished turns, with no attachment, flow or / command. Ask again in a new conversation.`,
    )
  }

  const made = calls.filter((call) => isKept(call) && !innerToolNames.has(call.tool))
  const done = made.filter(({ status }) => status === 'done')
  const reject = [...new Set(made.filter(({ status }) => status === 'rejected').map(({ tool }) => tool))]
  const mixed = done.find(({ tool }) => reject.includes(tool))?.tool
  if (mixed) {
    throw refusal(
      `${mixed} 既被确认过也被拒绝过，而用例对一个工具只作一种决定。`,
      `${mixed} was both approved and rejected, and a case decides one way for each tool.`,
    )
  }
  const changes = await withThrowaway(needs, identity, async (throwaway) => {
    await throwaway.actAs(as)
    return replay(throwaway, done)
  })
  const expectedCalls = [
    ...(changes.length > 0 ? [] : done.map((call) => ({ tool: call.tool, arguments: call.arguments }))),
    ...reject.map((tool) => ({ tool, status: 'rejected' })),
  ]
  const name = `saved-${turnId.slice(0, 8)}`
  const saved = {
    name,
    ask: asks.map(({ text }) => text),
    as,
    use: conversation.resources.filter((resource) => !resource.startsWith('mcp:')),
    ...(reject.length > 0 && { reject }),
    expect: { calls: expectedCalls, changes },
  }
  return { name: `${name}.yaml`, base64: Buffer.from(stringify({ cases: [saved] })).toString('base64') }
}
