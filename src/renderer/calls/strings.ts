import { phrase } from '@shared/phrase'
import { defineStrings } from '../i18n'

export const useStrings = defineStrings('calls', {
  proposed: phrase('排队中', 'Queued'),
  pending: phrase('待确认', 'Needs approval'),
  awaiting_sign_in: phrase('等待登录', 'Needs a sign-in'),
  running: phrase('执行中', 'Running'),
  delegated: phrase('专家处理中', 'With the expert'),
  done: phrase('已完成', 'Done'),
  failed: phrase('失败', 'Failed'),
  rejected: phrase('已拒绝', 'Rejected'),
  cancelled: phrase('已取消', 'Cancelled'),
  expired: phrase('已过期', 'Expired'),
  unknown: phrase('结果未知', 'Outcome unknown'),
  skipped: phrase('试运行，未执行', 'Dry run: not run'),
  raw: phrase('查看原始数据', 'Show raw data'),
  arguments: phrase('参数', 'Arguments'),
  result: phrase('返回的文本', 'Text of the result'),
})
