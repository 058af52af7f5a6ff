import { randomUUID } from 'node:crypto'
import { isOpen } from '@shared/call'
import type { Visit } from '@shared/flow'
import { verbatim } from '@shared/phrase'
import { problemData } from '@shared/problem'
import { putVisit, type FlowRun } from '../../store/flow-runs'
import { withoutSecrets } from '../../tools/redaction'
import { acquireFor } from '../../turn/acquire'
import type { Run } from '../../turn/run'
import { settleInOrder } from '../../turn/settle'
import { newCall, newMessage, type Step } from '../../turn/step'
import { advance } from '../../turn/thread'
import { stepsUnder } from '../../turn/thread-steps'
import { assignmentOf } from './assignment'
import { callsAt, concluded, requireNode, type Attempts } from './attempts'
import { callsOf } from './node-calls'
import { cutShort } from './node-outcome'
import { scopeOf, type Arrival } from './position'

/** Binds the nodes of one run to the store, the gate and the experts. */
export class Visiting {
  readonly #run: Run
  readonly #flowRun: FlowRun

  constructor(run: Run, flowRun: FlowRun) {
    this.#run = run
    this.#flowRun = flowRun
  }

  /** Stores a visit and its calls together. A call that an earlier attempt finished is not made again. */
  async begin(arrival: Arrival, visits: readonly Visit[]): Promise<Visit> {
    const { parts, identity, turn, signal } = this.#run
    signal.throwIfAborted()
    const visit: Visit = {
      ...arrival,
      number: visits.length + 1,
      turnId: turn.id,
      messageId: randomUUID(),
      status: 'open',
      superseded: false,
      output: {},
      taken: [],
      problem: null,
      startedAt: Date.now(),
      endedAt: null,
    }
    let step: Step
    try {
      step = await this.#stepOf(visit, visits)
    } catch (error) {
      return this.#store({ ...visit, status: 'failed', problem: problemData(error), endedAt: Date.now() })
    }
    if (step.calls.length === 0) return this.#store(visit)
    await parts.journal.addStep(identity, step, (sql) => putVisit(sql, identity, this.#flowRun, visit))
    parts.events.changed('flows', identity)
    return visit
  }

  async settle(visit: Visit, visits: readonly Visit[]): Promise<Visit> {
    if (visit.status !== 'open') return visit
    const { parts, identity, signal } = this.#run
    const load = (): Promise<Attempts> => callsAt(parts.db, identity, visit, visits)
    try {
      await this.#advance(visit, await load())
    } catch (error) {
      signal.throwIfAborted()
      // Such as a model that refuses: it fails this node, and the other branches go on.
      const problem = withoutSecrets(problemData(error), parts.secrets)
      for (const call of (await load()).own.filter(
        ({ status }) => status === 'proposed' || status === 'delegated',
      ))
        await parts.ledger.move(identity, call, { status: 'failed', problem })
    }
    const settled = concluded(this.#flowRun, visit, visits, await load())
    if (settled.problem === cutShort) signal.throwIfAborted()
    return settled === visit ? visit : this.#store(settled)
  }

  async #stepOf(visit: Visit, visits: readonly Visit[]): Promise<Step> {
    const { parts, identity, turn } = this.#run
    const { input, language } = this.#flowRun
    const node = requireNode(this.#flowRun, visit.node)
    const wanted = callsOf(visit.node, node, scopeOf(input, visits), language)
    const { own } = await callsAt(parts.db, identity, visit, visits)
    const finished = own.filter(({ status }) => status === 'done').map(({ position }) => position)

    const tools = node.type === 'tool' ? await parts.catalogue.list(null) : []
    const message = newMessage(turn, { id: visit.messageId, role: 'assistant', text: '' })
    const calls = wanted
      .filter(({ position = 0 }) => !finished.includes(position))
      .map((call) => {
        const title = tools.find(({ name }) => name === call.tool)?.title ?? verbatim(call.tool)
        return newCall(message, { title, ...call })
      })
    return { message, calls }
  }

  async #advance(visit: Visit, { own, all }: Attempts): Promise<void> {
    if (!own.some(isOpen)) return
    const run = this.#run
    const node = requireNode(this.#flowRun, visit.node)
    const assignment =
      node.type === 'agent'
        ? assignmentOf(run, node, this.#flowRun.language, await stepsUnder(run, all.slice(0, -1)))
        : undefined
    const lease = await acquireFor(run, [])
    const { toolset, middleware } = lease.assembly
    const passage = { identity: run.identity, signal: run.signal, toolset, middleware }
    await settleInOrder(own, toolset, (call) => advance(run, [], passage, call, assignment)).finally(() =>
      lease.release(),
    )
  }

  async #store(visit: Visit): Promise<Visit> {
    const { parts, identity } = this.#run
    await parts.db.transaction((sql) => putVisit(sql, identity, this.#flowRun, visit))
    parts.events.changed('flows', identity)
    return visit
  }
}
