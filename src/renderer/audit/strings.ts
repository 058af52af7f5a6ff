import { phrase } from '@shared/phrase'
import { defineStrings } from '../i18n'

export const title = phrase('审计日志', 'Audit log')

export const useStrings = defineStrings('audit', {
  title,
  description: phrase(
    '当前账号的每一次工具调用和每一个决定。日志只能追加，每一行都用哈希与上一行相连。',
    'Every call and decision of this account. Rows are only ever added, and each is chained to the one before it.',
  ),
  verify: phrase('校验', 'Verify'),
  export: phrase('导出', 'Export'),
  search: phrase('搜索', 'Search'),
  searchHint: phrase('工具、记录或参数', 'Tool, record or argument'),
  anyOutcome: phrase('全部', 'Any'),
  from: phrase('开始日期', 'From'),
  until: phrase('结束日期', 'To'),
  emptyTitle: phrase('还没有记录', 'Nothing yet'),
  emptyBody: phrase(
    '用过工具之后，这里会列出每一次调用。',
    'Each call is listed here once a tool has been used.',
  ),
  noMatches: phrase('没有符合条件的记录', 'No row fits the filter'),
  range: phrase('第 {{first}}–{{last}} 行，共 {{total}} 行', '{{first}}–{{last}} of {{total}}'),
  newer: phrase('较新', 'Newer'),
  older: phrase('较早', 'Older'),
  head: phrase('链头', 'Head'),
})
