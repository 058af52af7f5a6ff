import { innerTools } from '@shared/agent'
import { argumentsSchema } from '@shared/call'
import { withoutBlanks, type FlowNode, type NodeOf } from '@shared/flow'
import { phrase, verbatim, type Language } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { StoredCall } from '../../store/calls'
import { newApproval } from '../../tools/approval'
import { evaluate, type Scope } from '../definition/expression'
import { fill, fillEach, fillText } from '../definition/template'

const maxItems = 200

export type NodeCall = Pick<StoredCall, 'tool' | 'arguments'> & Partial<StoredCall>

function toolCalls({ tool, each, arguments: templates }: NodeOf<'tool'>, scope: Scope): NodeCall[] {
  const items = each === undefined ? [null] : [evaluate(each, scope) ?? []].flat()
  if (items.length > maxItems) {
    throw new Problem(
      'too_many_items',
      phrase(
        `列表有 ${items.length} 项，一个节点最多处理 ${maxItems} 项。请分批处理。`,
        `The list has ${items.length} items, and a node handles at most ${maxItems}. Do it in parts.`,
      ),
    )
  }
  return items.map((item, position) => ({
    tool,
    position,
    arguments: fillEach(templates, { ...scope, item }),
  }))
}

/** An expert is handed its task through the gate. An agent with no tools has nothing for the gate to check. */
function agentCall({ expert, task: template }: NodeOf<'agent'>, scope: Scope): NodeCall {
  const task = fillText(template, scope)
  const tool = innerTools.askExpert
  return expert ? { tool, arguments: { expert, task } } : { tool, arguments: { task }, status: 'delegated' }
}

/** A question is pending from the start, so it waits, expires and shows in the inbox as any approval does. */
function questionCall(
  node: NodeOf<'question'>,
  earlier: unknown,
  scope: Scope,
  language: Language,
): NodeCall {
  const question = fillText(node.question[language], scope)
  const fields = Object.entries(node.fields)
  // Asked again in a cycle, it opens with what the person answered before.
  const last = argumentsSchema.safeParse(earlier).data
  const answer = withoutBlanks(
    Object.fromEntries(fields.map(([name, field]) => [name, last ? last[name] : fill(field.default, scope)])),
  )
  const changes = fields.map(([name, { label = verbatim(name) }]) => ({
    label: phrase(`${label.zh} (${name})`, `${label.en} (${name})`),
    after: name in answer ? JSON.stringify(answer[name]) : null,
  }))
  return {
    tool: innerTools.askPerson,
    arguments: { question, fields: node.fields, answer },
    status: 'pending',
    approval: newApproval({ subject: question, changes, effects: [] }),
  }
}

/** The calls by which a node does its work. A rule and an end need none. */
export function callsOf(name: string, node: FlowNode, scope: Scope, language: Language): NodeCall[] {
  const title = node.title ?? verbatim(name)
  if (node.type === 'tool') return toolCalls(node, scope)
  if (node.type === 'agent') return [{ ...agentCall(node, scope), title }]
  return node.type === 'question' ? [{ ...questionCall(node, scope[name], scope, language), title }] : []
}
