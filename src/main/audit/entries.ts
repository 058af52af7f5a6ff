import type { Arguments } from '@shared/call'
import type { AuditEntry, Outcome } from '@shared/contract/audit'
import { phrase, verbatim, type Phrase } from '@shared/phrase'
import type { Cell } from '@shared/result'
import { sha256 } from '../hash'
import { redactionMark } from '../secrets/secrets'
import type { LedgerEntry } from '../tools/ledger'
import { secretField } from '../tools/redaction'
import type { Ruling } from '../tools/rules'

/** A spreadsheet's cell holds 32,767 characters. */
const maxArgumentsLength = 30_000

/** An entry before it is given its time and its account, and before known secrets are blanked. */
export interface Happening extends Omit<AuditEntry, 'at' | 'who' | 'arguments'> {
  readonly arguments: Arguments
}

const readBacks = {
  matches: phrase('读回的记录与批准的一致。', 'The record read back is as approved.'),
  differs: phrase('读回的记录与批准的不一致。', 'The record read back differs from what was approved.'),
}

export function argumentsText(args: Arguments): string {
  const json = JSON.stringify(args, (key, value: unknown) => (secretField.test(key) ? redactionMark : value))
  if (json.length <= maxArgumentsLength) return json
  return `${json.slice(0, maxArgumentsLength)}… (${json.length} characters, SHA-256 ${sha256(json)})`
}

function ruleText({ decision, rule }: Ruling): string {
  return rule ? `${decision} ${rule.pattern} (${rule.scope})` : `${decision} (default)`
}

function outcomeOf({ move, to }: LedgerEntry): Outcome {
  if (!move) return to
  const { before, after } = move
  if (before.status === 'done' || before.status === 'unknown') return 'checked'
  if (to === 'pending' && after.arguments !== before.arguments) return 'edited'
  return to === 'running' && after.approval?.approvedAt ? 'approved' : to
}

function detailOf({ move, problem }: LedgerEntry, outcome: Outcome): Phrase | null {
  const { approval, readBack } = move?.after ?? {}
  if (outcome === 'checked' && readBack) return readBacks[readBack]
  if (outcome === 'rejected' && approval?.rejectionReason) return verbatim(approval.rejectionReason)
  if (outcome === 'pending') return approval?.cautions[0] ?? null
  return problem?.message ?? null
}

function asPhrase(cell: Cell): Phrase | null {
  return typeof cell === 'object' ? cell : verbatim(String(cell))
}

export function happeningOf(entry: LedgerEntry): Happening {
  const call = entry.move?.after
  const outcome = outcomeOf(entry)
  return {
    caller: entry.caller,
    callId: call?.id ?? null,
    action: entry.tool,
    title: call?.title ?? verbatim(entry.tool),
    subject: asPhrase(call?.approval?.preview.subject ?? null),
    arguments: entry.arguments,
    rule: entry.ruling && ruleText(entry.ruling),
    outcome,
    detail: detailOf(entry, outcome),
  }
}
