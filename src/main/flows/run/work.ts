import type { Call } from '@shared/call'
import type { Flow, Visit } from '@shared/flow'
import type { Identity } from '@shared/identity'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import { listCalls } from '../../store/calls'
import type { Sql } from '../../store/database'
import { findFlowRun, listVisits, type FlowRun } from '../../store/flow-runs'
import { trippedGuard, type Move } from '../../turn/guards'
import type { Ending } from '../../turn/loop'
import type { Run } from '../../turn/run'
import { newMessage } from '../../turn/step'
import { asText } from '../definition/expression'
import { nodeOf } from '../definition/graph'
import { Visiting } from './visiting'
import { walk } from './walk'

const maxSteps = 20

export async function requireFlowRun(sql: Sql, identity: Identity, turnId: string): Promise<FlowRun> {
  const flowRun = await findFlowRun(sql, identity, turnId)
  if (flowRun) return flowRun
  throw new Problem(
    'not_found',
    phrase('当前账号下没有这次编排运行。', 'This account has no such run of a flow.'),
  )
}

/** A rule only follows from other nodes, and a question from the person, so neither can be a repetition. */
function moveOf(flow: Flow, { node: name, status, output, messageId }: Visit, calls: readonly Call[]): Move {
  const type = status === 'done' && nodeOf(flow, name)?.type
  if (type === 'tool') return { said: '', calls: calls.filter((call) => call.messageId === messageId) }
  return { said: type === 'agent' ? asText(Object.values(output)) : '', speaker: name, calls: [] }
}

/** Works the run of a turn of kind `flow`. The guards count within the turn, so going on starts them afresh. */
export async function workFlow(run: Run): Promise<Ending> {
  const { parts, identity, turn } = run
  const flowRun = await requireFlowRun(parts.db, identity, turn.id)
  const { flow } = flowRun
  const visiting = new Visiting(run, flowRun)

  const ending = await walk(
    {
      flow,
      begin: (arrival, visits) => visiting.begin(arrival, visits),
      settle: (visit, visits) => visiting.settle(visit, visits),
      async guard(visits) {
        const calls = await listCalls(parts.db, identity, [turn.id])
        const own = visits.filter(({ turnId }) => turnId === turn.id)
        const moves = own.map((visit) => moveOf(flow, visit, calls))
        return trippedGuard({ moves, maxSteps, workedMs: run.workedMs() })
      },
    },
    await listVisits(parts.db, identity, flowRun),
  )
  if (ending.status === 'done') {
    const message = newMessage(turn, { role: 'assistant', text: ending.answer })
    await parts.journal.addStep(identity, { message, calls: [] })
  }
  return ending
}
