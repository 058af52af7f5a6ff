import { z } from 'zod'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { ToolResult } from '@shared/result'
import { argument, type ArgumentsOf } from '@main/tools/define-tool'
import type { Backend, Page, Query } from '../../backend'
import { dataOf, tableOf, type RecordKind } from './record-kind'

/** The most rows that one call counts or exports. */
export const maxRows = 50_000

function pagingBy(defaultSize: number) {
  return {
    page: argument(z.int().min(1).max(1_000_000), phrase('页码', 'Page')).default(1),
    page_size: argument(z.int().min(1).max(200), phrase('每页条数', 'Rows per page')).default(defaultSize),
    all_rows: argument(z.boolean(), phrase('显示全部', 'Show all rows'), {
      description: 'Shows the person every row, to read or export; you still get one page',
    }).optional(),
  }
}

export const paging = pagingBy(20)
/** For short rows that are wanted whole, such as counts. */
export const widePaging = pagingBy(100)
export type Paging = ArgumentsOf<typeof paging>

/** The rows that the person is shown: one page, or with `all_rows` every row. */
export function pageOf<Row>(rows: Row[], { page, page_size, all_rows }: Paging): Page<Row> {
  return { rows: all_rows ? rows : rows.slice((page - 1) * page_size, page * page_size), total: rows.length }
}

/** For lists that grow without end, such as logs. */
export async function readEveryRow<Row>(backend: Backend, path: string, query: Query): Promise<Row[]> {
  const { total } = await backend.readPage(path, query, { number: 1, size: 1 })
  if (total <= maxRows) return backend.readAll(path, query)
  throw new Problem(
    'too_many_rows',
    phrase(
      `共有 ${total} 条记录，一次最多处理 ${maxRows} 条。请缩小时间范围或增加筛选条件。`,
      `There are ${total} rows, and one call handles at most ${maxRows}. Shorten the period or add a filter.`,
    ),
  )
}

/** As `pageOf`, for a list that the backend filters and pages. */
export async function readPageOf<Row>(
  backend: Backend,
  path: string,
  query: Query,
  at: Paging,
): Promise<Page<Row>> {
  if (at.all_rows) return pageOf(await readEveryRow<Row>(backend, path, query), at)
  return backend.readPage(path, query, { number: at.page, size: at.page_size })
}

function whatFollows(total: number, { page, page_size, all_rows }: Paging): string | undefined {
  const pages = Math.max(1, Math.ceil(total / page_size))
  if (page > pages) return `Page ${page} is past the end: the last is ${pages}.`
  if (page === pages) return undefined
  const shown = all_rows ? ' The person sees every row.' : ''
  return `This is page ${page} of ${pages}. Call again with page ${page + 1} for more.${shown}`
}

export function listResult<Row>(
  kind: RecordKind<Row>,
  { rows, total }: Page<Row>,
  at: Paging,
  { timeZone }: Backend,
  extra: Readonly<Record<string, unknown>> = {},
): ToolResult {
  const forModel = at.all_rows ? pageOf(rows, { ...at, all_rows: false }).rows : rows
  const data = forModel.map((row) => dataOf(kind, row, timeZone, false))
  return {
    text: JSON.stringify({ total, ...extra, rows: data, more: whatFollows(total, at) }),
    blocks: [tableOf(kind, rows, total)],
  }
}
