import { phrase } from '@shared/phrase'
import type { ProblemData } from '@shared/problem'
import type { Assembly, Lease } from '../agents/assembly'
import type { StoredCall } from '../store/calls'
import type { Passage } from '../tools/gate'
import type { CallChange } from '../tools/ledger'
import { budgetFor } from './compaction'
import { Context } from './context'
import { within } from './guards'
import { workbooksIn } from './history'
import { runLoop, type Ending } from './loop'
import { askModel } from './model-step'
import { awaitsRows, withAwaitedRows } from './rows'
import type { Run } from './run'
import { acquireFor } from './acquire'
import { settleInOrder } from './settle'
import type { Step } from './step'
import { loadSteps, stepsCutShort, withReminders } from './thread-steps'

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

/** What a flow's node asks of the thread that does its work. */
export interface Assignment {
  /** The steps of earlier attempts, which it reads and does not repeat. */
  readonly earlier: readonly Step[]
  readonly handsIn: boolean
  adapt(assembly: Assembly): Promise<Assembly>
}

/** Runs the expert's thread, or takes it up again. The call stays open for as long as that thread is paused. */
async function delegate(
  run: Run,
  chain: Chain,
  call: StoredCall,
  assignment?: Assignment,
): Promise<StoredCall> {
  const finish = async (change: CallChange): Promise<StoredCall> =>
    (await run.parts.ledger.move(run.identity, call, change)).call
  if (chain.length >= maxDepth) return finish({ status: 'failed', problem: tooDeep })

  const ending = await runThread(run, [...chain, call], assignment)
  if (ending.status === 'paused') return call
  if (ending.status !== 'done') return finish({ status: 'failed', problem: ending.problem })
  return finish({ status: 'done', result: { text: ending.answer, blocks: [] } })
}

/** Takes a call as far as it can go without the person. */
export async function advance(
  run: Run,
  chain: Chain,
  passage: Passage,
  call: StoredCall,
  assignment?: Assignment,
): Promise<StoredCall> {
  const { gate } = run.parts
  run.signal.throwIfAborted()
  let current = call
  if (call.status === 'proposed') current = await gate.submit(call, passage)
  else if (call.status === 'awaiting_sign_in') current = await gate.resume(call, passage)
  return current.status === 'delegated' ? delegate(run, chain, current, assignment) : current
}

/** Binds the loop to the store, the model and the gate, for the entry agent or for an expert. */
export async function runThread(run: Run, chain: Chain = [], assignment?: Assignment): Promise<Ending> {
  const { parts, identity, turn, signal } = run
  const parent = chain.at(-1)
  const context = new Context(run, { hasPast: !parent })
  const { opening, made } = await loadSteps(run, parent)
  const before = assignment?.earlier ?? (parent ? await stepsCutShort(run, parent) : [])
  const handsIn = assignment?.handsIn ?? false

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
    return assignment?.adapt(lease.assembly) ?? lease.assembly
  }

  async function callsOf(step: Step, current: Assembly): Promise<readonly StoredCall[]> {
    if (!step.calls.some(awaitsRows)) return step.calls
    const { entries } = await context.fit(opening, current, budgetFor(current.model.contextWindow))
    return withAwaitedRows({ run, assembly: current, workbooks: workbooksIn(entries) }, step)
  }

  try {
    const ending = await runLoop(
      {
        maxSteps: lease.assembly.agent.maxSteps,
        followsUp: turn.kind === 'ask' || parent !== undefined,
        handsIn,
        workedMs: run.workedMs,
        askModel: async (earlier) =>
          askModel({
            run,
            context,
            assembly: await assembly(),
            parentCallId: parent?.id ?? null,
            steps: [
              ...opening,
              ...(handsIn ? withReminders(run, [...before, ...earlier]) : [...before, ...earlier]),
            ],
          }),
        async settle(step) {
          if (step.calls.length === 0) return step
          const current = await assembly()
          const { toolset, middleware } = current
          const calls = await callsOf(step, current)
          const passage = { identity, signal, toolset, middleware, dryRun: turn.kind === 'dry_run' }
          return {
            message: step.message,
            calls: await settleInOrder(calls, toolset, async (call) =>
              awaitsRows(call) ? call : advance(run, chain, passage, call),
            ),
          }
        },
      },
      made,
    )
    const inExpert = ending.status === 'limit' && parent && !assignment
    return inExpert ? { ...ending, problem: within(lease.assembly.agent.name, ending.problem) } : ending
  } finally {
    unsubscribe()
    lease.release()
  }
}
