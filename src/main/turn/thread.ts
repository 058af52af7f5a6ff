import { phrase } from '@shared/phrase'
import { isProblem, type ProblemData } from '@shared/problem'
import type { Assembly, Lease } from '../agents/assembly'
import { listCalls, type StoredCall } from '../store/calls'
import { listMessages } from '../store/messages'
import type { Passage } from '../tools/gate'
import type { CallChange } from '../tools/ledger'
import { Context } from './context'
import { runLoop, type Ending } from './loop'
import { askModel } from './model-step'
import type { Run } from './run'
import { acquireFor } from './acquire'
import { settleInOrder } from './settle'
import { newMessage, stepsOf, type Step } from './step'

const maxDepth = 3

const tooDeep: ProblemData = {
  code: 'too_deep',
  message: phrase(
    `专家之间最多转交 ${maxDepth} 层。请直接完成任务，或说明还缺什么。`,
    `Experts hand a task on at most ${maxDepth} deep. Do it yourself, or say what is missing.`,
  ),
}

/** The calls that handed the task down to this thread, outermost first. The entry agent has none. */
type Chain = readonly StoredCall[]

/** Runs the expert's thread, or takes it up again. The call stays open for as long as that thread is paused. */
async function delegate(run: Run, chain: Chain, call: StoredCall): Promise<StoredCall> {
  const finish = async (change: CallChange): Promise<StoredCall> =>
    (await run.parts.ledger.move(run.identity, call, change)).call
  if (chain.length >= maxDepth) return finish({ status: 'failed', problem: tooDeep })

  const ending = await runThread(run, [...chain, call])
  if (ending.status === 'paused') return call
  if (ending.status === 'limit') return finish({ status: 'failed', problem: ending.problem })
  return finish({ status: 'done', result: { text: ending.answer, blocks: [] } })
}

async function advance(run: Run, chain: Chain, passage: Passage, call: StoredCall): Promise<StoredCall> {
  const { gate } = run.parts
  run.signal.throwIfAborted()
  let current = call
  if (call.status === 'awaiting_sign_in' && call.approval?.approvedAt) {
    current = await gate.approve(call, passage).catch((error: unknown) => {
      // The gate has made it pending again, which is as open as it was.
      if (isProblem(error, 'changed_since_preview')) return call
      throw error
    })
  } else if (call.status === 'proposed' || call.status === 'awaiting_sign_in') {
    current = await gate.submit(call, passage)
  }
  return current.status === 'delegated' ? delegate(run, chain, current) : current
}

/** An expert's thread opens with its task, which is the argument of the call that started it. */
async function loadSteps(
  run: Run,
  parent: StoredCall | undefined,
): Promise<{ opening: Step[]; made: Step[] }> {
  const { parts, identity, turn } = run
  const messages = await listMessages(parts.db, identity, [turn.id])
  const steps = stepsOf(messages, await listCalls(parts.db, identity, [turn.id]), parent?.id ?? null)
  const task =
    parent &&
    newMessage(turn, { role: 'user', text: String(parent.arguments.task), createdAt: parent.createdAt })
  return {
    opening: task ? [{ message: task, calls: [] }] : steps.filter(({ message }) => message.role === 'user'),
    made: steps.filter(({ message }) => message.role === 'assistant'),
  }
}

/** Binds the loop to the store, the model and the gate, for the entry agent or for an expert. */
export async function runThread(run: Run, chain: Chain = []): Promise<Ending> {
  const { parts, identity, turn, signal } = run
  const parent = chain.at(-1)
  const context = new Context(run, { hasPast: !parent })
  const { opening, made } = await loadSteps(run, parent)

  let catalogueChanged = false
  let lease: Lease = await acquireFor(run, chain)
  const unsubscribe = parts.events.subscribe((event) => {
    catalogueChanged ||= event.type === 'changed' && event.subject === 'catalogue'
  })
  /** Tools that a server changes, and rules that the person changes, apply from the next move. */
  async function assembly(): Promise<Assembly> {
    signal.throwIfAborted()
    if (catalogueChanged) {
      catalogueChanged = false
      const stale = lease
      lease = await acquireFor(run, chain)
      stale.release()
    }
    return lease.assembly
  }

  try {
    return await runLoop(
      {
        maxSteps: lease.assembly.agent.maxSteps,
        followsUp: turn.kind === 'ask' || parent !== undefined,
        workedMs: run.workedMs,
        askModel: async (earlier) =>
          askModel({
            run,
            context,
            assembly: await assembly(),
            parentCallId: parent?.id ?? null,
            steps: [...opening, ...earlier],
          }),
        async settle({ message, calls }) {
          if (calls.length === 0) return { message, calls }
          const { toolset, middleware } = await assembly()
          const passage = { identity, signal, toolset, middleware, dryRun: turn.kind === 'dry_run' }
          return {
            message,
            calls: await settleInOrder(calls, toolset, (call) => advance(run, chain, passage, call)),
          }
        },
      },
      made,
    )
  } finally {
    unsubscribe()
    lease.release()
  }
}
