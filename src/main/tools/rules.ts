import type { Agent } from '@shared/agent'
import { phrase, type Phrase } from '@shared/phrase'
import type { Decision, Rule } from '@shared/rule'
import { matches } from '@shared/patterns'
import type { Tool } from './tool'

export interface ScopedRule extends Rule {
  readonly scope: 'policy' | 'agent' | 'personal'
  /** Whose rule it is, in words. */
  readonly owner: Phrase
  /** The definition that the person allowed. */
  readonly definitionHash?: string | null
}

export interface Ruling {
  readonly decision: Decision
  /** Null where the tool's own default decided. */
  readonly rule: ScopedRule | null
}

export function policyRules(deniedTools: readonly string[]): ScopedRule[] {
  const owner = phrase('公司策略', 'the company policy')
  return deniedTools.map((pattern) => ({ pattern, decision: 'deny', scope: 'policy', owner }))
}

export function agentRules(agent: Pick<Agent, 'name' | 'rules' | 'deniedTools'>): ScopedRule[] {
  const owner = phrase(`智能体「${agent.name.zh}」`, `the agent “${agent.name.en}”`)
  const denials = agent.deniedTools.map((pattern): Rule => ({ pattern, decision: 'deny' }))
  return [...denials, ...agent.rules].map((rule) => ({ ...rule, scope: 'agent', owner }))
}

/** Another program's tool is allowed only by the person, by name, and as it was defined at the time. */
function canAllow(rule: ScopedRule, tool: Tool): boolean {
  if (tool.effect === 'write') return false
  if (tool.definitionHash === undefined) return tool.effect !== 'external'
  return (
    rule.scope === 'personal' && rule.pattern === tool.name && rule.definitionHash === tool.definitionHash
  )
}

/** Deny beats ask beats allow across all scopes, which is why no scope can widen another. */
export function rule(tool: Tool, rules: readonly ScopedRule[]): Ruling {
  const fitting = rules.filter(({ pattern }) => matches(pattern, tool.name))
  const strictest =
    fitting.find(({ decision }) => decision === 'deny') ??
    fitting.find(({ decision }) => decision === 'ask') ??
    fitting.find((candidate) => canAllow(candidate, tool))
  if (strictest) return { decision: strictest.decision, rule: strictest }

  const shipsAllowed = tool.source === 'builtin' && (tool.effect === 'read' || tool.effect === 'delegate')
  return { decision: shipsAllowed ? 'allow' : 'ask', rule: null }
}

/** The person allowed this tool once, and its definition has changed since. */
export function allowedBeforeChange(tool: Tool, rules: readonly ScopedRule[]): boolean {
  return rules.some(
    ({ pattern, decision, definitionHash }) =>
      pattern === tool.name &&
      decision === 'allow' &&
      !!definitionHash &&
      definitionHash !== tool.definitionHash,
  )
}
