import { backOfficePackKey, type Pack } from '@shared/agent'
import { phrase } from '@shared/phrase'
import type { Tool } from '../../tools/tool'
import { accessTools, noticeTools, peopleTools } from './agents'

const asResources = (tools: readonly string[]): string[] => tools.map((name) => `tool:${name}`)

const whoIsInMyDepartment = phrase('我们部门有哪些人？', 'Who is in my department?')
const powerCut = phrase(
  '给全员发个公告：周五 18:00 机房停电',
  'Tell all staff that the server room loses power on Friday at 18:00',
)
const whoIsAdministrator = phrase('哪些人有管理员权限？', 'Who has administrator rights?')

export const shippedPacks: readonly Pack[] = [
  {
    key: backOfficePackKey,
    name: phrase('后台办公', 'Back office'),
    description: phrase('全部内置工具和专家。', 'Every built-in tool and expert.'),
    resources: ['pack:people', 'pack:notices', 'pack:access-review'],
    starters: [
      powerCut,
      whoIsInMyDepartment,
      whoIsAdministrator,
      phrase('我能做哪些事？', 'What am I allowed to do?'),
    ],
  },
  {
    key: 'people',
    name: phrase('人员与部门', 'People and departments'),
    description: phrase('查找和维护用户账号与部门。', 'Find and maintain user accounts and departments.'),
    resources: ['expert:people', ...asResources(peopleTools)],
    starters: [
      whoIsInMyDepartment,
      phrase('给一位新同事开通账号', 'Set up an account for a new colleague'),
      phrase('哪些账号已停用？', 'Which accounts are disabled?'),
    ],
  },
  {
    key: 'notices',
    name: phrase('通知公告', 'Notices'),
    description: phrase('查看、起草和发布通知公告。', 'Read, draft and publish notices.'),
    resources: ['expert:notices', ...asResources(noticeTools)],
    starters: [powerCut, phrase('最近有哪些公告？', 'What are the latest notices?')],
  },
  {
    key: 'access-review',
    name: phrase('权限审查', 'Access review'),
    description: phrase(
      '查清角色、菜单和权限。只读。',
      'Look into roles, menus and permissions. Only reads.',
    ),
    resources: ['expert:access-review', ...asResources(accessTools)],
    starters: [whoIsAdministrator, phrase('哪些角色可以删除用户？', 'Which roles may delete users?')],
  },
]

/** The back-office pack holds every built-in tool, also one that is newer than the person's edit of it. */
export function withBuiltIns(pack: Pack, builtInTools: readonly Tool[]): Pack {
  if (pack.key !== backOfficePackKey) return pack
  const builtIns = asResources(builtInTools.map(({ name }) => name))
  return { ...pack, resources: [...new Set([...pack.resources, ...builtIns])] }
}
