import type { Arguments, CallRequest } from '@shared/call'
import { phrase } from '@shared/phrase'
import type { ReadBack } from '@main/tools/tool'
import type { Backend } from '../../backend'
import { isSame } from './changes'
import { recordResult, stored, type RecordKind } from './record-kind'

export const noReadBack = phrase(
  '此操作无法回读核对，是否成功只能以后台的答复为准。',
  'This cannot be read back: only the backend’s answer will say whether it worked.',
)

export function absent(matches: boolean): ReadBack {
  const text = phrase('后台中找不到这条记录。', 'The backend shows no such record.')
  return { matches, result: { text: JSON.stringify({ exists: false }), blocks: [{ kind: 'text', text }] } }
}

/** The backend masks phone numbers and addresses for some accounts, one `*` for each character. */
export function isMaskOf(live: unknown, sent: unknown): boolean {
  if (typeof live !== 'string' || typeof sent !== 'string' || live.length !== sent.length) return false
  return live.split('').every((character, at) => character === '*' || character === sent[at])
}

/** Whether the record holds every argument, as far as the account may read it. */
function holdsArguments<Row>(kind: RecordKind<Row>, row: Row, args: Arguments): boolean {
  return Object.entries(stored(kind, args)).every(([property, sent]) => {
    const live = row[property as keyof Row]
    return live === undefined || isSame(live, sent) || isMaskOf(live, sent)
  })
}

/** `undo` is given only for a record that matches, since any other may be somebody else's. */
export function readBackSaved<Row>(
  kind: RecordKind<Row>,
  row: Row | undefined,
  args: Arguments,
  backend: Backend,
  undo?: (row: Row) => CallRequest | false,
): ReadBack {
  if (!row) return absent(false)
  const matches = holdsArguments(kind, row, args)
  return {
    matches,
    result: recordResult(kind, row, backend.timeZone),
    undo: (matches && undo?.(row)) || undefined,
  }
}

export function readBackDeleted<Row>(
  kind: RecordKind<Row>,
  row: Row | undefined,
  backend: Backend,
): ReadBack {
  return row ? { matches: false, result: recordResult(kind, row, backend.timeZone) } : absent(true)
}
