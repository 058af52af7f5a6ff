import {
  auditEntrySchema,
  auditLabels,
  outcomeNames,
  type auditContract,
  type AuditRow,
} from '@shared/contract/audit'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Table } from '@shared/result'
import type { Routes } from '../dispatch'
import { toWorkbook } from '../export/workbook'
import type { Link } from '../store/audit'
import { findSequences, readLinks } from '../store/audit-search'
import type { Database } from '../store/database'
import type { HeadKeeper } from './head'
import { verify } from './verify'

const maxExportRows = 100_000

/** A row that was edited out of shape is left to `verify` to report. */
function rowsOf(links: readonly Link[]): AuditRow[] {
  return links.flatMap(({ sequence, hash, entry }) => {
    const { data } = auditEntrySchema.safeParse(JSON.parse(entry))
    return data ? [{ ...data, sequence, hash }] : []
  })
}

function tableOf(rows: readonly AuditRow[]): Table {
  return {
    kind: 'table',
    columns: Object.entries(auditLabels).map(([key, label]) => ({ key, label })),
    rows: rows.map((row) => ({
      ...row,
      at: new Date(row.at).toISOString(),
      outcome: outcomeNames[row.outcome],
    })),
    total: rows.length,
  }
}

export function auditRoutes(db: Database, keeper: HeadKeeper): Routes<typeof auditContract> {
  return {
    async 'audit.list'({ filter, offset, limit }, identity) {
      const newestFirst = (await findSequences(db, identity, filter)).reverse()
      const links = await readLinks(db, identity, newestFirst.slice(offset, offset + limit))
      return { rows: rowsOf(links).reverse(), total: newestFirst.length }
    },
    async 'audit.export'({ filter, language }, identity) {
      const sequences = await findSequences(db, identity, filter)
      const total = sequences.length
      if (total > maxExportRows) {
        throw new Problem(
          'too_many_rows',
          phrase(
            `共有 ${total} 行，一个文件最多 ${maxExportRows} 行。请缩小日期范围。`,
            `There are ${total} rows, and one file holds at most ${maxExportRows}. Shorten the period.`,
          ),
        )
      }
      const table = tableOf(rowsOf(await readLinks(db, identity, sequences)))
      return {
        name: phrase('审计日志.xlsx', 'Audit log.xlsx')[language],
        base64: await toWorkbook(table, language),
      }
    },
    'audit.verify': () => verify(db, keeper),
  }
}
