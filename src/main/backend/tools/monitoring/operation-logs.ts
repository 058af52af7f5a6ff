import { phrase } from '@shared/phrase'
import { argument, type ArgumentsOf } from '@main/tools/define-tool'
import type { Backend, Query } from '../../backend'
import { labels, note } from '../kit/arguments'
import { codes } from '../kit/codes'
import { byDay, byMonth, countResult, groupBy } from '../kit/counts'
import { periodQuery } from '../kit/dates'
import { backendRead } from '../kit/declare'
import { coded, identifier, plain, time } from '../kit/fields'
import { listResult, paging, readEveryRow, readPageOf, widePaging } from '../kit/lists'
import { logFilters, logLabels, outcomes } from './log'

/** `operParam` and `jsonResult` hold other people's raw data, and are never read. */
type Operation = Readonly<Record<(typeof fields)[keyof typeof fields]['property'], string | number | null>>

const actions = codes({
  other: ['0', '其他', 'Other'],
  create: ['1', '新增', 'Create'],
  update: ['2', '修改', 'Update'],
  delete: ['3', '删除', 'Delete'],
  grant: ['4', '授权', 'Grant'],
  export: ['5', '导出', 'Export'],
  import: ['6', '导入', 'Import'],
  force_out: ['7', '强退', 'Force out'],
  generate: ['8', '生成代码', 'Generate code'],
  clear: ['9', '清空数据', 'Clear'],
})

/** Forcing someone out puts their token in the address. */
const withoutToken = (url: string): string => url.replace(/(\/monitor\/online\/).+/, '$1…')

/** A database error goes on to quote the statement and its values. */
function gist(error: string): string {
  const [first = ''] = error.trim().split(/\n|Cause:/)
  return first
    .replace(/^#+|eyJ[\w.-]+/g, '')
    .trim()
    .slice(0, 200)
}

const fields = {
  log_id: identifier('operId'),
  time: time('operTime', logLabels.time),
  user_name: plain('operName', labels.userName),
  dept_name: plain('deptName', labels.dept),
  module: plain('title', phrase('模块', 'Module')),
  action: coded('businessType', phrase('操作类型', 'Action'), actions),
  url: plain('operUrl', phrase('请求地址', 'Address'), { show: withoutToken, tell: withoutToken }),
  ip: plain('operIp', logLabels.ip),
  status: coded('status', logLabels.outcome, outcomes),
  error: plain('errorMsg', logLabels.message, { show: gist, tell: gist }),
}

const filters = {
  module: note(fields.module.label, 50, 'Part of the module’s Chinese name, such as 用户管理'),
  action: argument(actions.schema, fields.action.label).optional(),
  ...logFilters,
}

const path = '/monitor/operlog/list'
const access = { permissions: ['monitor:operlog:list'] }

function queryOf(args: ArgumentsOf<typeof filters>, { timeZone }: Backend): Query {
  const action = args.action && actions.code(args.action)
  return {
    title: args.module,
    operName: args.user_name,
    operIp: args.ip,
    // The backend ignores a single type of 0, but not a list that holds it.
    businessType: action,
    businessTypes: action,
    status: args.status && outcomes.code(args.status),
    ...periodQuery(args, timeZone),
  }
}

export const searchOperationLogs = backendRead({
  name: 'search_operation_logs',
  title: phrase('查询操作日志', 'Search the operation log'),
  description:
    'Lists who changed what in the back office, newest first, without the data that they sent. Dates are ISO 8601.',
  keywords: '操作日志 操作记录 谁改的 谁删的 审计 audit trail who changed deleted history',
  access,
  arguments: { ...filters, ...paging },
  async run(args, backend) {
    const page = await readPageOf<Operation>(backend, path, queryOf(args, backend), args)
    return listResult({ title: () => '', fields }, page, args, backend)
  },
})

const groupings = {
  user_name: { field: fields.user_name },
  module: { field: fields.module },
  action: { field: fields.action },
  status: { field: fields.status },
  day: byDay('operTime'),
  month: byMonth('operTime'),
}

export const countOperationLogs = backendRead({
  name: 'count_operation_logs',
  title: phrase('统计操作日志', 'Count operations'),
  description: 'Counts all operation-log rows that fit the filters, per group. Dates are ISO 8601.',
  keywords: '操作日志 统计 次数 最多 排行 audit statistics how many most active',
  access,
  arguments: { group_by: groupBy(groupings), ...filters, ...widePaging },
  async run(args, backend) {
    const rows = await readEveryRow<Operation>(backend, path, queryOf(args, backend))
    return countResult(rows, groupings[args.group_by], args, backend)
  },
})
