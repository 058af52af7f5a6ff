import type { NewsItem } from '@shared/contract/news'
import { isProblem } from '@shared/problem'
import { matchesAny } from '@shared/patterns'
import type { Backend, Page } from '../backend'

export interface Latest {
  /** Other people's, newest first. */
  readonly notices: NewsItem[]
  readonly tasks: Page<NewsItem>
}

interface Notice {
  readonly noticeId: string
  readonly noticeTitle: string
  readonly status: string
  readonly createByName: string | null
}

type Task = { readonly id: string } & Partial<
  Record<'businessTitle' | 'flowName' | 'createByName', string | null>
>

const firstPage = { number: 1, size: 10 }
const noRows = { rows: [], total: 0 }

/** A company may run without the workflow module, or keep it from some accounts. */
function orNone(error: unknown): Page<never> {
  if (isProblem(error, 'not_found') || isProblem(error, 'no_permission')) return noRows
  throw error
}

/** What this account may see, asked of the backend as that account. */
export async function queryLatest(backend: Backend): Promise<Latest> {
  const [notices, tasks] = await Promise.all([
    matchesAny(backend.grants.permissions, 'system:notice:list')
      ? backend
          .readPage<Notice>('/system/notice/list', { orderByColumn: 'noticeId', isAsc: 'desc' }, firstPage)
          .catch(orNone)
      : noRows,
    backend.readPage<Task>('/workflow/task/pageByTaskWait', {}, firstPage).catch(orNone),
  ])
  return {
    notices: notices.rows.flatMap(({ noticeId: id, noticeTitle: title, status, createByName }) =>
      status === '1' || createByName === backend.profile.userName ? [] : { id, title },
    ),
    tasks: {
      total: tasks.total,
      rows: tasks.rows.map(({ id, businessTitle, flowName, createByName }) => ({
        id,
        title: [businessTitle ?? flowName, createByName].filter(Boolean).join(' · '),
      })),
    },
  }
}
