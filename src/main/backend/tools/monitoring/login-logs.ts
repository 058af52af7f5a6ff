import { phrase } from '@shared/phrase'
import type { ArgumentsOf } from '@main/tools/define-tool'
import type { Backend, Query } from '../../backend'
import { labels } from '../kit/arguments'
import { byDay, byMonth, countResult, groupBy } from '../kit/counts'
import { periodQuery } from '../kit/dates'
import { backendRead } from '../kit/declare'
import { coded, identifier, plain, time } from '../kit/fields'
import { listResult, paging, readEveryRow, readPageOf, widePaging } from '../kit/lists'
import { logFilters, logLabels, originFields, outcomes, type Origin } from './log'

type Login = Origin & Readonly<Record<'infoId' | 'loginTime' | 'userName' | 'status' | 'msg', string>>

const fields = {
  log_id: identifier('infoId'),
  time: time('loginTime', logLabels.time),
  user_name: plain('userName', labels.userName),
  status: coded('status', logLabels.outcome, outcomes),
  message: plain('msg', logLabels.message),
  ...originFields,
}

const path = '/monitor/logininfor/list'
const access = { permissions: ['monitor:logininfor:list'] }

function queryOf(args: ArgumentsOf<typeof logFilters>, { timeZone }: Backend): Query {
  return {
    userName: args.user_name,
    ipaddr: args.ip,
    status: args.status && outcomes.code(args.status),
    ...periodQuery(args, timeZone),
  }
}

export const searchLoginLogs = backendRead({
  name: 'search_login_logs',
  title: phrase('查询登录日志', 'Search the login log'),
  description:
    'Lists sign-ins, sign-outs and failed attempts, newest first, with why each failed. Dates are ISO 8601.',
  keywords: '登录日志 登录记录 登录失败 异常登录 锁定 sign-in login failed attempts security',
  access,
  arguments: { ...logFilters, ...paging },
  async run(args, backend) {
    const page = await readPageOf<Login>(backend, path, queryOf(args, backend), args)
    return listResult({ title: () => '', fields }, page, args, backend)
  },
})

const groupings = {
  user_name: { field: fields.user_name },
  ip: { field: fields.ip },
  status: { field: fields.status },
  message: { field: fields.message },
  day: byDay('loginTime'),
  month: byMonth('loginTime'),
}

export const countLoginLogs = backendRead({
  name: 'count_login_logs',
  title: phrase('统计登录日志', 'Count sign-ins'),
  description:
    'Counts all login-log rows that fit the filters, per group. A sign-out is a row that succeeded, too: group by message to tell them apart. Dates are ISO 8601.',
  keywords: '登录日志 统计 次数 失败最多 排行 sign-in login statistics how many failures',
  access,
  arguments: { group_by: groupBy(groupings), ...logFilters, ...widePaging },
  async run(args, backend) {
    const rows = await readEveryRow<Login>(backend, path, queryOf(args, backend))
    return countResult(rows, groupings[args.group_by], args, backend)
  },
})
