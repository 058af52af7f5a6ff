import { phrase } from '@shared/phrase'
import type { ProblemData } from '@shared/problem'
import { matchesAny } from '@shared/patterns'
import { rule, type Ruling, type ScopedRule } from './rules'
import type { Grants, Tool } from './tool'

export interface Verdict extends Ruling {
  readonly tool: Tool
  /** Why the model does not see it and the gate refuses it. Null if it is visible. */
  readonly hidden: ProblemData | null
}

export interface Filter {
  /** Whether the agent's allow list holds the tool. */
  wants(tool: Tool): boolean
  readonly rules: readonly ScopedRule[]
  /** Null for the local identity. */
  readonly grants: Grants | null
}

/** Every tool of the catalogue as one agent stands to it. This is what the gate checks a call against. */
export interface Toolset {
  readonly verdicts: ReadonlyMap<string, Verdict>
  readonly filter: Filter
}

const notInSet: ProblemData = {
  code: 'not_in_set',
  message: phrase('已配置，但未在本对话中启用。', 'Configured, but not switched on in this conversation.'),
}

const noAccount: ProblemData = {
  code: 'no_account',
  message: phrase('需要先登录公司后台。', 'Needs a sign-in to the company’s backend.'),
}

const otherBackend: ProblemData = {
  code: 'other_backend',
  message: phrase(
    '它是为另一个后台导入的。可在「设置 → 自有模块」中为当前后台重新审核。',
    'It was imported for another backend. Review it for this one in Settings → Own modules.',
  ),
}

function denial({ decision, rule: deciding }: Ruling): ProblemData | null {
  if (decision !== 'deny' || !deciding) return null
  const { owner, pattern } = deciding
  return {
    code: 'denied',
    message: phrase(
      `已被${owner.zh}的规则 ${pattern} 禁止。`,
      `Denied by the rule ${pattern} of ${owner.en}.`,
    ),
  }
}

export function missingAccess({ access }: Tool, grants: Grants | null): ProblemData | null {
  if (!access) return null
  if (!grants) return noAccount
  if (access.backend && access.backend !== grants.backend) return otherBackend

  const lacking = (zh: string, en: string): ProblemData => ({
    code: 'no_permission',
    message: phrase(`你的账号缺少${zh}，请联系管理员。`, `Your account lacks ${en}. Ask an administrator.`),
  })
  const permission = access.permissions?.find((needed) => !matchesAny(grants.permissions, needed))
  if (permission) return lacking(`权限 ${permission}`, `the permission ${permission}`)
  if (access.roles && !access.roles.some((role) => grants.roles.includes(role))) {
    return lacking(`角色 ${access.roles.join(' 或 ')}`, `the role ${access.roles.join(' or ')}`)
  }
  return null
}

/** Reasons that switching the tool on would not cure come first, so that nobody is offered a dead end. */
export function judge(tool: Tool, filter: Filter): Verdict {
  const ruling = rule(tool, filter.rules)
  const hidden =
    denial(ruling) ??
    missingAccess(tool, filter.grants) ??
    (filter.wants(tool) ? (tool.unavailable ?? null) : notInSet)
  return { tool, ...ruling, hidden }
}

export function filterTools(tools: Iterable<Tool>, filter: Filter): Toolset {
  return { filter, verdicts: new Map(Array.from(tools, (tool) => [tool.name, judge(tool, filter)])) }
}

/** An expert also stands under the denials and questions of the agent that called it. */
export function narrowToolset({ verdicts, filter }: Toolset, caller: Toolset): Toolset {
  const inherited = caller.filter.rules.filter(
    ({ scope, decision }) => scope === 'agent' && decision !== 'allow',
  )
  const tools = Array.from(verdicts.values(), ({ tool }) => tool)
  return filterTools(tools, { ...filter, rules: [...inherited, ...filter.rules] })
}
