import type { AuditVerdict } from '@shared/contract/audit'
import { phrase, type Phrase } from '@shared/phrase'
import { holdsLink, linksAfter, readTip, type Tip } from '../store/audit'
import type { Sql } from '../store/database'
import * as findings from './findings'
import { hashOf } from './chain'
import type { HeadKeeper, SavedHead } from './head'

const batchSize = 2000
const maxFaults = 20
/** The first head follows the first row at once, but for the time that it takes to unlock a keychain. */
const firstHeadWithinMs = 60_000

interface Walk {
  readonly rows: number
  readonly last: Tip
  readonly faults: Phrase[]
}

async function walkChain(sql: Sql): Promise<Walk> {
  // Read first, because other processes go on appending.
  const { sequence: issued } = await readTip(sql)
  const faults: Phrase[] = []
  let last: Tip = { sequence: 0, hash: '' }
  let rows = 0
  for (let links = await linksAfter(sql, -Infinity, batchSize); links.length > 0;) {
    for (const link of links) {
      if (link.sequence > last.sequence + 1)
        faults.push(findings.removed(last.sequence + 1, link.sequence - 1))
      else if (link.hash !== hashOf(last.hash, link)) faults.push(findings.edited(link.sequence))
      last = link
    }
    rows += links.length
    links = await linksAfter(sql, last.sequence, batchSize)
  }
  if (issued > last.sequence) faults.push(findings.removed(last.sequence + 1, issued))
  return { rows, last, faults }
}

async function faultOfHead(sql: Sql, { head }: SavedHead, last: Tip): Promise<Phrase[]> {
  if (head?.lost) return [findings.lostEarlier(head.lost.sequence, head.lost.noticedAt)]
  if (!head || (await holdsLink(sql, head))) return []
  return [
    head.sequence > last.sequence
      ? findings.removed(last.sequence + 1, head.sequence)
      : findings.rewritten(head.sequence),
  ]
}

async function limitsOf(sql: Sql, heads: readonly SavedHead[], last: Tip): Promise<Phrase[]> {
  if (last.sequence === 0) return []
  const { place, head } = heads.at(-1) as SavedHead
  const [first] = await linksAfter(sql, 0, 1)
  const beganAt = Number(/^\{"at":(\d+)/.exec(first?.entry ?? '')?.[1])
  return [
    place === 'file' && findings.noKeychain,
    !head && findings.noHead,
    head && head.since > beganAt + firstHeadWithinMs && findings.lateHead(head.since),
    head && head.sequence < last.sequence && findings.pastHead(last.sequence - head.sequence),
  ].filter((limit) => !!limit)
}

export async function verify(sql: Sql, keeper: HeadKeeper): Promise<AuditVerdict> {
  await keeper.flush()
  // Heads before rows: whatever a head names was committed by then.
  const heads: SavedHead[] = []
  for await (const saved of keeper.heads()) heads.push(saved)
  const { rows, last, faults: inChain } = await walkChain(sql)
  const atHeads = await Promise.all(heads.toReversed().map((saved) => faultOfHead(sql, saved, last)))
  const found = [...inChain, ...(atHeads.find((faults) => faults.length > 0) ?? [])]
  const faults = [...new Map(found.map((fault) => [fault.en, fault])).values()]

  return {
    ok: faults.length === 0,
    rows,
    head: last.hash || null,
    anchor: heads.findLast(({ head }) => head)?.place ?? 'none',
    summary:
      faults.length === 0
        ? phrase(`已检查 ${rows} 行，没有发现改动。`, `No change was found. Rows checked: ${rows}.`)
        : phrase(
            '审计日志被改动过。请保留数据文件夹，并告知 IT。',
            'The audit log has been changed. Keep the data folder as it is, and tell IT.',
          ),
    faults: faults.slice(0, maxFaults),
    limits: await limitsOf(sql, heads, last),
  }
}
