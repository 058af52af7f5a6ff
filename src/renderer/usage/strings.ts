import { phrase } from '@shared/phrase'
import { defineStrings } from '../i18n'

export const useStrings = defineStrings('usage', {
  title: phrase('用量', 'Usage'),
  description: phrase(
    '当前账号在这台电脑上的模型用量。',
    'What this account has spent on models, on this computer.',
  ),
  today: phrase('今天', 'Today'),
  used: phrase('{{used}} token', '{{used}} tokens'),
  usedOf: phrase('{{used}} / {{limit}} token', '{{used}} of {{limit}} tokens'),
  near: phrase('今日额度将尽', 'Quota nearly used'),
  spent: phrase('今日额度已用完', 'Quota used up'),
  quota: phrase('每日额度（token）', 'Daily quota (tokens)'),
  noLimit: phrase('不限', 'No limit'),
  quotaHint: phrase(
    '用到 80% 时提醒，用完后不再发送请求。',
    'You are warned at 80%. At 100% no request is sent.',
  ),
  policyQuota: phrase(
    '公司策略规定每天最多 {{limit}} token；你可以设得更低。',
    'Company policy allows {{limit}} tokens a day. You can set less.',
  ),
  recent: phrase('最近 {{days}} 天', 'Last {{days}} days'),
  byDay: phrase('日期', 'Day'),
  byAgent: phrase('智能体', 'Agent'),
  byModel: phrase('模型', 'Model'),
  requests: phrase('请求', 'Requests'),
  input: phrase('输入', 'Input'),
  cached: phrase('其中缓存', 'Of it cached'),
  output: phrase('输出', 'Output'),
  cost: phrase('费用', 'Cost'),
  knowledge: phrase('知识库', 'Knowledge base'),
  total: phrase('合计', 'Total'),
  estimated: phrase(
    '≈ 表示含有估算：服务商没有报告用量，或回复中途停止。',
    '≈ includes estimates: the provider reported no usage, or a reply was stopped.',
  ),
  unpriced: phrase('在“模型”中填写价格后可计算费用。', 'Enter prices under Models to see costs.'),
  emptyTitle: phrase('还没有用量', 'No usage yet'),
  emptyBody: phrase(
    '和模型对话后，这里会显示 token 和费用。',
    'Tokens and costs appear here once you talk to a model.',
  ),
})
