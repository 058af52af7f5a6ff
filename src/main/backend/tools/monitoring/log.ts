import { phrase } from '@shared/phrase'
import { argument } from '@main/tools/define-tool'
import { labels, note } from '../kit/arguments'
import { codes } from '../kit/codes'
import { period } from '../kit/dates'
import { plain } from '../kit/fields'

export const outcomes = codes({ succeeded: ['0', '成功', 'Succeeded'], failed: ['1', '失败', 'Failed'] })

export const logLabels = {
  outcome: phrase('结果', 'Outcome'),
  ip: phrase('IP 地址', 'IP address'),
  time: phrase('时间', 'Time'),
  message: phrase('信息', 'Message'),
}

export const logFilters = {
  user_name: note(labels.userName, 50, 'Part of a login name, not of a person’s name'),
  ip: note(logLabels.ip, 128),
  status: argument(outcomes.schema, logLabels.outcome).optional(),
  ...period,
}

/** Where a sign-in came from, in the login log and the online list alike. */
export const originFields = {
  ip: plain('ipaddr', logLabels.ip),
  location: plain('loginLocation', phrase('地点', 'Location')),
  browser: plain('browser', phrase('浏览器', 'Browser')),
  os: plain('os', phrase('操作系统', 'System')),
}

export type Origin = Readonly<Record<'ipaddr' | 'loginLocation' | 'browser' | 'os', string | null>>
