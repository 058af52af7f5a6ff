import { randomUUID } from 'node:crypto'
import { isOpen } from '@shared/call'
import type { Flow, Visit } from '@shared/flow'
import type { Identity } from '@shared/identity'
import { phrase, type Language } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Sql } from '../../store/database'
import { listVisits, putFlowRun, putVisit, type FlowRun } from '../../store/flow-runs'
import { findTurn, type StoredTurn } from '../../store/turns'
import { begin } from '../../turn/begin'
import { busy } from '../../turn/journal'
import type { TurnParts } from '../../turn/parts'
import { newMessage } from '../../turn/step'
import { titleFrom } from '../../turn/title'
import { callsAt, concluded } from './attempts'
import { readyNodes } from './position'
import { requireFlowRun } from './work'

/** Makes what the flow names visible to its own nodes. Permissions, rules and approvals hold as ever. */
function resourcesOf({ nodes }: Flow): string[] {
  const named = Object.values(nodes).flatMap((node) => {
    if (node.type === 'tool') return `tool:${node.tool}`
    return node.type === 'agent' && node.expert ? `expert:${node.expert}` : []
  })
  return [...new Set(named)]
}

export function startRun(
  parts: TurnParts,
  identity: Identity,
  flow: Flow,
  { conversationId, text, language }: { conversationId: string; text: string; language: Language },
): Promise<StoredTurn> {
  const input = parts.secrets.redact(text)
  return begin(parts, identity, conversationId, {
    kind: 'flow',
    resources: resourcesOf(flow),
    title: titleFrom(`${flow.name[language]} · ${input}`),
    steps: (turn) => [{ message: newMessage(turn, { role: 'user', text: input }), calls: [] }],
    alongside: (sql, turn) =>
      putFlowRun(sql, identity, {
        id: randomUUID(),
        conversationId,
        flow,
        input,
        language,
        lastTurnId: turn.id,
      }),
  })
}

const nothingLeft = new Problem(
  'nothing_to_do',
  phrase('这次运行没有可以继续的节点。', 'This run has no node left to go on with.'),
)

const outcomeUnknown = new Problem(
  'cannot_repeat',
  phrase(
    '这个节点的结果未知，可能已经生效，所以不会再次运行。请先在它的卡片上核对；确认已生效后即可继续。',
    'This node’s outcome is unknown. It may have taken effect, so it is not run again. Check it on its card; once it is found done, the flow can go on.',
  ),
)

/**
 * Brings each unfinished visit up to date with its calls, which may have finished just before a crash or been
 * checked since, and makes way for another attempt at those that are known not to have.
 */
async function reopen(
  sql: Sql,
  identity: Identity,
  flowRun: FlowRun,
  only: number | undefined,
): Promise<void> {
  const visits = await listVisits(sql, identity, flowRun)
  let anyFinished = false
  for (const stored of visits.filter(({ status, superseded }) => status !== 'done' && !superseded)) {
    let visit: Visit = stored
    if (stored.status === 'open' || stored.status === 'unknown') {
      const calls = await callsAt(sql, identity, stored, visits)
      if (calls.own.some(isOpen)) throw busy()
      visit = concluded(flowRun, stored, visits, calls)
    }
    if (visit.number === only && visit.status === 'unknown') throw outcomeUnknown
    anyFinished ||= visit.status === 'done'
    const isChosen = only === undefined || only === visit.number || visit.status === 'stopped'
    visit = { ...visit, superseded: isChosen && visit.status !== 'done' && visit.status !== 'unknown' }
    visits[visit.number - 1] = visit
    await putVisit(sql, identity, flowRun, visit)
  }
  if (anyFinished || readyNodes(flowRun.flow, visits).length > 0) return
  if (visits.some(({ status }) => status === 'unknown')) throw outcomeUnknown
  // All that a crash can have cut off now is the last message.
  if ((await findTurn(sql, identity, flowRun.lastTurnId))?.status === 'done') throw nothingLeft
}

/** A new turn of the same run. No finished node is visited again. */
export async function goOn(
  parts: TurnParts,
  identity: Identity,
  turnId: string,
  only?: number,
): Promise<StoredTurn> {
  const flowRun = await requireFlowRun(parts.db, identity, turnId)
  return begin(parts, identity, flowRun.conversationId, {
    kind: 'flow',
    resources: resourcesOf(flowRun.flow),
    title: '',
    steps: () => [],
    async alongside(sql, turn) {
      await reopen(sql, identity, await requireFlowRun(sql, identity, turnId), only)
      await putFlowRun(sql, identity, { ...flowRun, lastTurnId: turn.id })
    },
  })
}
