import { agentDefaults, contextTools, entryAgentKey, type Agent } from '@shared/agent'
import { phrase } from '@shared/phrase'
import { entryPrompt, expertPrompt } from './prompts'

export const peopleTools = [
  'search_user',
  'get_user',
  'count_users',
  'create_user',
  'update_user',
  'delete_user',
  'enable_user',
  'disable_user',
  'unlock_user',
  'reset_password',
  'search_dept',
  'get_dept',
  'create_dept',
  'update_dept',
  'delete_dept',
  'search_posts',
  'search_roles',
]

export const noticeTools = ['search_notice', 'get_notice', 'create_notice', 'update_notice', 'delete_notice']

export const accessTools = [
  'search_user',
  'get_user',
  'search_dept',
  'search_roles',
  'get_role',
  'get_role_permissions',
  'search_role_members',
  'search_menus',
  'get_menu',
  'search_login_logs',
  'count_login_logs',
  'search_operation_logs',
]

function agent(own: Pick<Agent, 'key' | 'name' | 'description' | 'prompt'>, tools: readonly string[]): Agent {
  return { ...agentDefaults, ...own, tools: [...contextTools, ...tools] }
}

export const shippedAgents: readonly Agent[] = [
  agent(
    {
      key: entryAgentKey,
      name: phrase('小Z', 'Z'),
      description: phrase(
        '每个对话的入口：简单的事自己办，复杂的交给专家。',
        'Answers every conversation: does simple things itself, and hands the rest to experts.',
      ),
      prompt: entryPrompt,
    },
    [],
  ),
  agent(
    {
      key: 'people',
      name: phrase('人事专家', 'People expert'),
      description: phrase(
        '办理入职、调岗、离职和部门调整。',
        'Handles joiners, transfers, leavers and changes to departments.',
      ),
      prompt: expertPrompt(`You look after user accounts and departments.
- Before creating an account, search for the name and the phone number: the person may have one already.
- Look up departments, posts and roles by name. Give no role that the task does not name.
- A transfer changes only what was asked. Point out roles that seem to belong to the old job.
- For a leaver, disable the account, since deleting cannot be undone. Delete only if the task says so.
- Before removing a department, check it for people and sub-departments.`),
    },
    peopleTools,
  ),
  agent(
    {
      key: 'notices',
      name: phrase('公告专家', 'Notice expert'),
      description: phrase(
        '起草、发布、更正和清理通知公告。',
        'Drafts, publishes, corrects and tidies notices.',
      ),
      prompt: expertPrompt(`You write and look after the company's notices.
- The title says what and when. The body gives what happens, when, who is affected and what they should do, in that order.
- Turn "Friday" or "tomorrow" into a date with its weekday. Add no fact, contact or reason that the task does not give.
- Search for a notice on the same matter first, and correct that one instead of publishing a second.
- To withdraw a notice, close it. Delete only if the task says so.`),
    },
    noticeTools,
  ),
  agent(
    {
      key: 'access-review',
      name: phrase('权限审查专家', 'Access review expert'),
      description: phrase(
        '查清谁有什么权限、为什么有，并指出风险。自带的工具都是只读的。',
        'Finds who may do what and why, and points out risks. Its own tools only read.',
      ),
      prompt: expertPrompt(`You review access, and change nothing.
- Trace each permission along its chain: person, role, menu or permission string, and the role's data scope.
- Look for administrator roles, roles that see all data, rights to change users or roles, and accounts that are unused but enabled.
- Give the findings by risk, each with its evidence and a proposed fix.
- You see only what this account's data scope shows. Say how many records you checked, and what you could not see.`),
    },
    accessTools,
  ),
]
