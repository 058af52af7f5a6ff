import type { CallRequest } from '@shared/call'
import { phrase, type Phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { ToolResult } from '@shared/result'
import type { Toolset, Verdict } from './filter'
import { through, type Middleware } from './middleware'
import type { BoundCall, Plan, ToolContext } from './tool'

/** What a call is checked against. */
export interface Checks {
  readonly toolset: Toolset
  readonly middleware: readonly Middleware[]
}

/** A call that has passed every check before approval. */
export interface Admission {
  readonly verdict: Verdict
  readonly bound: BoundCall
  readonly plan: Plan
  /** Why it must ask, whatever the rule says. */
  readonly cautions: readonly Phrase[]
  readonly asks: boolean
  run(): Promise<ToolResult>
}

/** Visibility covers the identity, the backend's permission and any rule that denies. */
export function visibleTool(toolset: Toolset, name: string): Verdict {
  const verdict = toolset.verdicts.get(name)
  if (!verdict) {
    throw new Problem('unknown_tool', phrase(`没有名为 ${name} 的工具。`, `There is no tool named ${name}.`))
  }
  if (verdict.hidden) {
    const { code, message } = verdict.hidden
    throw new Problem(
      code,
      phrase(`无法使用 ${name}：${message.zh}`, `${name} cannot be used: ${message.en}`),
    )
  }
  return verdict
}

/** Is it visible → arguments (type, range, ownership) → rule. Throws a `Problem` at the first that fails. */
export async function admit(request: CallRequest, checks: Checks, context: ToolContext): Promise<Admission> {
  const verdict = visibleTool(checks.toolset, request.tool)
  const bound = await verdict.tool.bind(request.arguments)
  const plan = await bound.prepare(context)

  const invocation = { tool: verdict.tool, arguments: request.arguments, context }
  const raised = await Promise.all(checks.middleware.map((layer) => layer.caution?.(invocation)))
  const cautions = raised.filter((caution) => caution != null)
  const layers = checks.middleware.map((layer) => layer.tool)
  return {
    verdict,
    bound,
    plan,
    cautions,
    asks: verdict.decision !== 'allow' || cautions.length > 0,
    run: () => through(layers, () => plan.run())(invocation),
  }
}
