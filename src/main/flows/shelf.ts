import type { FlowListing } from '@shared/contract/flows'
import { maxFlowLength, type Flow } from '@shared/flow'
import type { TransferredFile } from '@shared/contract/route'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import { badFile, textOf } from '../brought-file'
import type { Database, Sql } from '../store/database'
import { deleteFlowSource, listFlowSources, putFlowSource } from '../store/flows'
import { fault, type Fault } from './definition/fault'
import { requireFlow } from './definition/read-flow'
import contractReview from './shipped/contract-review.yaml?raw'
import leaver from './shipped/leaver.yaml?raw'
import onboarding from './shipped/onboarding.yaml?raw'

const shipped = new Map([
  ['onboarding', onboarding],
  ['leaver', leaver],
  ['contract-review', contractReview],
])

async function allSources(sql: Sql): Promise<Map<string, string>> {
  return new Map([...shipped, ...(await listFlowSources(sql))])
}

export async function listFlows(sql: Sql): Promise<FlowListing[]> {
  return Array.from(await allSources(sql), ([key, source]) => {
    const flow = requireFlow(source)
    return {
      ...flow,
      origin: shipped.has(key) ? 'shipped' : 'own',
      edited: shipped.has(key) && shipped.get(key) !== source,
      tools: Object.values(flow.nodes).flatMap((node) =>
        node.type === 'tool' && !node.optional ? node.tool : [],
      ),
    }
  })
}

export async function sourceOf(sql: Sql, key: string): Promise<string> {
  const sources = await allSources(sql)
  const source = sources.get(key)
  if (source !== undefined) return source
  const known = [...sources.keys()].join(', ')
  throw new Problem(
    'not_found',
    phrase(`没有编排 ${key}。现有：${known}。`, `There is no flow ${key}. There are: ${known}.`),
  )
}

/** A changed key renames one's own flow, and makes a copy of a shipped one. */
export async function saveFlow(db: Database, source: string, replaces: string | undefined): Promise<string> {
  const { key } = requireFlow(source)
  await db.transaction(async (sql) => {
    if (key !== replaces && (await allSources(sql)).has(key)) {
      throw new Problem(
        'key_taken',
        phrase(
          `已有 key 为 ${key} 的编排，请换一个 key。`,
          `There is already a flow with the key ${key}. Choose another.`,
        ),
      )
    }
    if (replaces && !shipped.has(replaces)) await deleteFlowSource(sql, replaces)
    await putFlowSource(sql, key, source)
  })
  return key
}

export function sourceIn({ name, base64 }: TransferredFile): string {
  const bytes = Buffer.from(base64, 'base64')
  if (bytes.length <= maxFlowLength) return textOf({ path: name, bytes })
  const limit = `${maxFlowLength / 1000} KB`
  throw badFile(name, phrase(`超过编排文件 ${limit} 的上限。`, `over the limit of ${limit} for a flow.`))
}

/** The tools and experts that a flow names and this data folder lacks. They may be added before it runs. */
export function missingParts(flow: Flow, tools: readonly string[], experts: readonly string[]): Fault[] {
  return Object.entries(flow.nodes).flatMap(([name, node]) => {
    if (node.type === 'tool' && !tools.includes(node.tool)) {
      return fault(
        ['nodes', name, 'tool'],
        `工具库里现在没有 ${node.tool}，运行到这里会失败。`,
        `The catalogue has no tool ${node.tool} now, so a run would fail here.`,
      )
    }
    if (node.type === 'agent' && node.expert && !experts.includes(node.expert)) {
      return fault(
        ['nodes', name, 'expert'],
        `现在没有专家 ${node.expert}，运行到这里会失败。`,
        `There is no expert ${node.expert} now, so a run would fail here.`,
      )
    }
    return []
  })
}
