import { entryAgentKey } from '@shared/agent'
import type { flowContract } from '@shared/contract/flows'
import type { Routes } from '../dispatch'
import { findFlowRun, listVisits } from '../store/flow-runs'
import { deleteFlowSource } from '../store/flows'
import { requireUndecided } from '../turn/expiry'
import { requireCall } from '../turn/lookup'
import type { FlowRunner, TurnParts } from '../turn/parts'
import { resumeOnceDecided } from '../turn/resume'
import type * as Reader from './definition/read-flow'
import { answerQuestion } from './run/answer'
import type * as Starting from './run/starting'
import type * as Shelf from './shelf'

// YAML and the expression language are loaded when a flow is first used.
const shelf = (): Promise<typeof Shelf> => import('./shelf')
const reader = (): Promise<typeof Reader> => import('./definition/read-flow')
const starting = (): Promise<typeof Starting> => import('./run/starting')

export const flowRunner: FlowRunner = {
  work: async (run) => (await import('./run/work')).workFlow(run),
  goOn: async (parts, identity, turnId) => (await starting()).goOn(parts, identity, turnId),
  accept: (parts, identity, call) => answerQuestion(parts, identity, call, {}),
}

export function flowRoutes(
  parts: TurnParts,
  agentKeys: () => Promise<string[]>,
): Routes<typeof flowContract> {
  const { db, events, catalogue } = parts
  const sourceOf = async (key: string): Promise<string> => (await shelf()).sourceOf(db, key)
  return {
    'flow.list': async () => (await shelf()).listFlows(db),
    'flow.source': async ({ key }) => ({ source: await sourceOf(key) }),
    'flow.readFile': async ({ file }) => ({ source: (await shelf()).sourceIn(file) }),
    'flow.export': async ({ key }) => ({
      name: `${key}.flow.yaml`,
      base64: Buffer.from(await sourceOf(key)).toString('base64'),
    }),

    async 'flow.check'({ source }) {
      const { missingParts } = await shelf()
      const tools = (await catalogue.list(null)).map(({ name }) => name)
      const experts = (await agentKeys()).filter((key) => key !== entryAgentKey)
      return (await reader()).readFlow(source, (flow) => missingParts(flow, tools, experts))
    },

    async 'flow.save'({ source, replaces }) {
      const key = await (await shelf()).saveFlow(db, source, replaces)
      events.changed('library')
      return { key }
    },

    async 'flow.remove'({ key }) {
      await deleteFlowSource(db, key)
      events.changed('library')
    },

    async 'flow.start'({ key, ...request }, identity) {
      const flow = (await reader()).requireFlow(await sourceOf(key))
      return (await starting()).startRun(parts, identity, flow, request)
    },

    async 'flow.run'({ turnId }, identity) {
      const run = await findFlowRun(db, identity, turnId)
      return run ? { ...run, visits: await listVisits(db, identity, run) } : null
    },

    'flow.goOn': async ({ turnId, visit }, identity) =>
      (await starting()).goOn(parts, identity, turnId, visit),

    async 'flow.answer'({ id, answer }, identity) {
      const call = await requireUndecided(parts, identity, await requireCall(db, identity, id))
      await answerQuestion(parts, identity, call, answer)
      await resumeOnceDecided(parts, identity, call.turnId)
    },
  }
}
