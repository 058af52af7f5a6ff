import { argumentsSchema, isOpen, type Arguments, type Call } from '@shared/call'
import type { FlowNode, Visit } from '@shared/flow'
import { phrase, type Language } from '@shared/phrase'
import type { ProblemData } from '@shared/problem'
import { parseJson } from '../../json'
import { isGuard } from '../../turn/guards'
import { evaluate, type Scope } from '../definition/expression'
import { fillText } from '../definition/template'

export type Outcome = Pick<Visit, 'status'> & Partial<Pick<Visit, 'output' | 'problem'>>

export const cutShort: ProblemData = {
  code: 'stopped',
  message: phrase('没有做完就被停止了。', 'It was stopped before it finished.'),
}

const expired: ProblemData = {
  code: 'expired',
  message: phrase('等了 7 天没有人处理，所以没有执行。', 'Nobody decided within 7 days, so it did not run.'),
}

function causeOf({ status, problem, approval }: Call): ProblemData {
  if (status === 'expired') return expired
  if (status !== 'rejected') return problem ?? cutShort
  const reason = approval?.rejectionReason ?? ''
  const message = phrase(
    `你拒绝了这一步，后面的步骤没有执行。${reason}`,
    `You rejected this, so what follows it did not run. ${reason}`.trim(),
  )
  return { code: 'rejected', message }
}

/** A result that is a JSON object gives its fields. Any other is `text`. */
function fieldsIn({ result }: Call): Arguments {
  const text = result?.text ?? ''
  return argumentsSchema.safeParse(parseJson(text)).data ?? { text }
}

function outputOf(node: FlowNode, calls: readonly Call[], scope: Scope, language: Language): Arguments {
  const results = calls.filter(({ status }) => status === 'done').map(fieldsIn)
  const approved = !calls.some(({ status }) => status === 'rejected')
  const error = calls.find(({ problem }) => problem)?.problem?.message[language]
  switch (node.type) {
    case 'agent':
      return Object.keys(node.output).length > 0 ? { ...results[0] } : { text: calls[0]?.result?.text ?? '' }
    case 'tool':
      return { ...(node.each === undefined ? results[0] : { results }), approved, ...(error && { error }) }
    case 'question':
      return { ...results[0], approved }
    case 'rule':
      return Object.fromEntries(
        Object.entries(node.set).map(([name, source]) => [name, evaluate(source, scope)]),
      )
    case 'end':
      return { text: fillText(node.message[language], scope) }
  }
}

function isAccepted(node: FlowNode, { status }: Call): boolean {
  if (status === 'rejected') return 'optional' in node && node.optional
  return status === 'failed' ? 'catch' in node && node.catch : status === 'done'
}

/** How a node stands, given its own calls and those that its expert made under them. */
export function outcomeOf(
  node: FlowNode,
  calls: { own: readonly Call[]; under: readonly Call[] },
  scope: Scope,
  language: Language,
): Outcome {
  const { own, under } = calls
  if (own.some(isOpen)) return { status: 'open' }
  const unknown = [...own, ...under].find(({ status }) => status === 'unknown')
  if (unknown) return { status: 'unknown', problem: causeOf(unknown) }

  const unfinished = own.find((call) => !isAccepted(node, call))
  if (!unfinished) return { status: 'done', output: outputOf(node, own, scope, language), problem: null }
  const problem = causeOf(unfinished)
  return { status: problem === cutShort ? 'stopped' : isGuard(problem) ? 'limit' : 'failed', problem }
}
