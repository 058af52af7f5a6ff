import { phrase } from '@shared/phrase'
import { defineStrings } from '../i18n'

export const useStrings = defineStrings('desktop', {
  awaiting_approval: phrase('有操作等待你确认', 'A change is waiting for your approval'),
  awaiting_sign_in: phrase('需要重新登录才能继续', 'Sign in again to go on'),
  done: phrase('回答已完成', 'Your answer is ready'),
  limit: phrase('已达到上限，任务未完成', 'A limit was reached before the work was done'),
  failed: phrase('任务未能完成', 'The work could not be finished'),
  update: phrase('Deskhand {{version}} 已发布', 'Deskhand {{version}} is available'),
  download: phrase('下载', 'Download'),
})
