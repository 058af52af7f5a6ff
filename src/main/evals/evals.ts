import type { Contract } from '@shared/contract'
import type { evalContract } from '@shared/contract/evals'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Routes } from '../dispatch'
import type { Foundation } from '../foundation'
import { contenderFor, type ContenderNeeds } from './contenders'
import type { RunningEvaluation } from './evaluation'
import type { ThrowawayNeeds } from './throwaway'

export interface EvalsNeeds extends Pick<Foundation, 'events'>, ThrowawayNeeds, ContenderNeeds {
  readonly toolNames: ReadonlySet<string>
  readonly conversations: Pick<Routes<Contract>, 'conversation.open'>
}

export interface Evals {
  readonly routes: Routes<typeof evalContract>
  close(): Promise<void>
}

const stillRunning = phrase(
  '已有评测在运行。请等它结束，或先停止它。',
  'An evaluation is already running. Wait for it, or stop it first.',
)

export function createEvals(needs: EvalsNeeds): Evals {
  const latest = new Map<string, RunningEvaluation>()

  const routes: Evals['routes'] = {
    async 'eval.start'({ files, only, repeats, variants }, identity) {
      const [{ readCases }, { startEvaluation }] = await Promise.all([
        import('./read-cases'),
        import('./evaluation'),
      ])
      const cases = readCases(files, only, [...needs.toolNames])
      const contenders = await Promise.all(variants.map((variant) => contenderFor(needs, identity, variant)))
      if (latest.get(identity.id)?.report().status === 'running') throw new Problem('busy', stillRunning)

      const tell = (): void => needs.events.changed('evals', identity)
      latest.set(identity.id, startEvaluation(needs, { identity, cases, contenders, repeats }, tell))
      tell()
    },
    async 'eval.latest'({ wait }, identity) {
      const evaluation = latest.get(identity.id)
      if (wait) await evaluation?.ended
      return evaluation?.report() ?? null
    },
    'eval.stop': async (_, identity) => latest.get(identity.id)?.stop(),
    async 'eval.saveCase'({ conversationId: id, turnId }, identity) {
      const opened = await needs.conversations['conversation.open']({ id, turns: 200 }, identity)
      return (await import('./save-case')).caseFileOf(needs, identity, opened, turnId)
    },
  }
  return {
    routes,
    close: async () => void (await Promise.all(Array.from(latest.values(), ({ stop }) => stop()))),
  }
}
