import { phrase } from '@shared/phrase'
import { counted, defineStrings } from '../i18n'

export const title = phrase('账号', 'Accounts')

export const useStrings = defineStrings('accounts', {
  title,
  description: phrase(
    'Deskhand 以你的账号访问后台，权限与你相同。对话、确认和规则按账号分开保存。',
    'Deskhand works in the backend as you, with your rights. Each account has its own conversations, approvals and rules.',
  ),
  menu: phrase('账号菜单', 'Account menu'),
  local: phrase('未登录', 'Not signed in'),
  localHelp: phrase('登录后可使用后台', 'Sign in for the backend'),
  none: phrase('还没有账号', 'No accounts yet'),
  noneHelp: phrase(
    '用平时登录后台的用户名和密码即可。密码不会被保存。',
    'Use your ordinary user name and password. The password is never stored.',
  ),
  demo: phrase('演示公司', 'Demo company'),
  demoHelp: phrase(
    '数据均为虚构，只在这台电脑上。各账号的权限不同。',
    'Invented data, on this computer only. Each account has different rights.',
  ),
  enter: phrase('进入', 'Enter'),
  current: phrase('当前', 'Current'),
  namedFailed: phrase(
    '环境变量指定的账号没能登录',
    'The account that the environment names could not sign in',
  ),
  signedOut: phrase('需要登录', 'Needs a sign-in'),
  signIn: phrase('登录', 'Sign in'),
  signInAgain: phrase('重新登录', 'Sign in again'),
  add: phrase('添加账号', 'Add an account'),
  manage: phrase('管理账号', 'Manage accounts'),
  switch: phrase('切换', 'Switch'),
  signOut: phrase('退出登录', 'Sign out'),
  more: phrase('{{name}} 的更多操作', 'More for {{name}}'),
  timeZone: phrase('后台时区', 'Backend’s time zone'),
  forget: phrase('从列表移除', 'Remove from the list'),
  forgetTitle: phrase('移除 {{name}}？', 'Remove {{name}}?'),
  forgetHelp: phrase(
    '将退出这个账号。它的对话仍在，再次登录即可看到。',
    'This signs it out. Its conversations stay, and are there when you sign in again.',
  ),
  fixed: phrase(
    '公司策略只允许使用后台 {{address}}。',
    'The company policy allows only the backend at {{address}}.',
  ),
  tasks: counted('{{count}} 项待办', '{{count}} to-do', '{{count}} to-dos'),
  notices: counted('{{count}} 条新公告', '{{count}} new notice', '{{count}} new notices'),
  notify: phrase(
    '窗口在后台时，用系统通知提醒新的公告和待办。',
    'Get system notifications of new notices and to-dos while the window is in the background.',
  ),
  allow: phrase('允许通知', 'Allow notifications'),
  newTask: phrase('新的待办', 'New to-do'),
  newNotice: phrase('新的公告', 'New notice'),
})
