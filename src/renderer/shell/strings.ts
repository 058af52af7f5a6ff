import { phrase } from '@shared/phrase'
import { defineStrings } from '../i18n'

export const useStrings = defineStrings('shell', {
  newConversation: phrase('新对话', 'New conversation'),
  inbox: phrase('待确认', 'Approvals'),
  settings: phrase('设置', 'Settings'),
  backToChat: phrase('返回对话', 'Back to the conversation'),
  conversations: phrase('对话列表', 'Conversations'),
  noConversations: phrase('对话会保存在这里', 'Your conversations are kept here'),
  today: phrase('今天', 'Today'),
  yesterday: phrase('昨天', 'Yesterday'),
  week: phrase('近 7 天', 'Last 7 days'),
  earlier: phrase('更早', 'Earlier'),
  showMore: phrase('显示更多', 'Show more'),
  actionsFor: phrase('「{{title}}」的操作', 'Actions for “{{title}}”'),
  rename: phrase('重命名', 'Rename'),
  title: phrase('标题', 'Title'),
  deleteTitle: phrase('删除「{{title}}」？', 'Delete “{{title}}”?'),
  deleteBody: phrase(
    '对话内容无法恢复，其中待确认的操作会被撤回。已经在后台生效的修改不受影响。',
    'Its messages cannot be brought back, and its pending approvals are withdrawn. Changes already made in the backend stay.',
  ),
  running: phrase('正在处理', 'Working'),
  awaiting_approval: phrase('等待确认', 'Waiting for approval'),
  awaiting_sign_in: phrase('等待登录', 'Waiting for a sign-in'),
  failed: phrase('没有完成', 'Did not finish'),
  limit: phrase('达到上限', 'Reached its limit'),
  crashed: phrase('这个页面出错了', 'This screen ran into an error'),
  crashedHelp: phrase(
    '对话和正在输入的消息都还在。',
    'Your conversations and the message that you were typing are safe.',
  ),
  reload: phrase('重新加载', 'Reload'),
})
