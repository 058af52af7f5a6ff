import { phrase } from '@shared/phrase'
import { argument, type Declaration } from '@main/tools/define-tool'
import { keyword, labels } from '../kit/arguments'
import { period, within } from '../kit/dates'
import { backendRead, type BackendTool } from '../kit/declare'
import { time } from '../kit/fields'
import { listResult, pageOf, paging, readEveryRow, readPageOf } from '../kit/lists'
import type { RecordKind } from '../kit/record-kind'
import { fitting, mentions } from '../kit/search'
import {
  flowFields,
  flowStatuses,
  flowTitle,
  handledKind,
  handledList,
  taskKind,
  todoList,
  type FlowRow,
} from './task'

type Naming = Pick<Declaration<never>, 'name' | 'title' | 'description' | 'keywords' | 'access'>

/** The backend cannot filter these lists by title or applicant. */
function flowList<Row extends FlowRow>(
  path: string,
  kind: RecordKind<Row>,
  timeOf: (row: Row) => string | null,
  naming: Naming,
): BackendTool {
  return backendRead({
    ...naming,
    cache: { topics: ['workflow'] },
    arguments: {
      keyword: keyword('Part of the workflow’s name, the title or the applicant’s name'),
      status: argument(flowStatuses.schema, labels.status, {
        description: 'Of the whole request',
      }).optional(),
      ...period,
      ...paging,
    },
    async run(args, backend) {
      if (![args.keyword, args.status, args.from, args.to].some(Boolean)) {
        return listResult(kind, await readPageOf<Row>(backend, path, {}, args), args, backend)
      }
      const isInPeriod = within(args, backend.timeZone)
      const found = (await readEveryRow<Row>(backend, path, {}))
        .filter(fitting(kind, { status: args.status }))
        .filter((row) =>
          mentions([row.flowName, row.businessTitle, row.businessCode, row.createByName], args.keyword),
        )
        .filter((row) => isInPeriod(timeOf(row)))
      return listResult(kind, pageOf(found, args), args, backend)
    },
  })
}

const lastChange = (row: FlowRow): string | null => row.updateTime

export const searchTodos = flowList(todoList, taskKind, lastChange, {
  name: 'search_todos',
  title: phrase('我的待办', 'My to-dos'),
  description:
    'Lists the workflow tasks that wait for the signed-in person, newest first. Read one with get_task. Dates are ISO 8601.',
  keywords: '待办 待审批 审批 任务 等我处理 请假 to-do pending approvals inbox waiting',
})

export const searchHandledTasks = flowList(handledList, handledKind, lastChange, {
  name: 'search_handled_tasks',
  title: phrase('我的已办', 'Tasks I handled'),
  description:
    'Lists the workflow tasks that the signed-in person has handled, with their decisions. Dates are ISO 8601.',
  keywords: '已办 已审批 审批记录 我批过的 done handled approved by me',
})

export const searchCopiedTasks = flowList(
  '/workflow/task/pageByTaskCopy',
  { title: flowTitle, fields: flowFields },
  lastChange,
  {
    name: 'search_copied_tasks',
    title: phrase('抄送给我的', 'Copied to me'),
    description:
      'Lists the requests that were copied to the signed-in person for information. Dates are ISO 8601.',
    keywords: '抄送 知会 我的抄送 cc copied for information',
  },
)

type Request = FlowRow & { readonly createTime: string | null }

const { business_id, flow_name, title, step, status } = flowFields
const requestKind: RecordKind<Request> = {
  title: flowTitle,
  fields: {
    business_id,
    flow_name,
    title,
    step,
    status,
    time: time('createTime', phrase('发起时间', 'Started')),
  },
}

export const searchMyRequests = flowList(
  '/workflow/instance/pageByCurrent',
  requestKind,
  (row) => row.createTime,
  {
    name: 'search_my_requests',
    title: phrase('我发起的', 'My requests'),
    description:
      'Lists the requests that the signed-in person started, with the step that each has reached. Dates are ISO 8601.',
    keywords: '我发起的 我的申请 进度 批了吗 请假 my requests applications progress leave',
    access: { permissions: ['workflow:instance:currentList'] },
  },
)
