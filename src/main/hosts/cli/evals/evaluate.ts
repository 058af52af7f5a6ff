import { maxCaseFileBytes, type Variant } from '@shared/contract/evals'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import { exitCodes, type Session } from '../command'
import { readFileUpTo } from '../read-file'
import { printEvaluation } from './print-evaluation'

export interface EvalOptions {
  only?: string[]
  repeat: number
  model?: string[]
  prompt?: Variant['prompt'][]
}

async function modelIds({ client }: Session, names: string[]): Promise<string[]> {
  const { models } = await client('models.overview', {})
  return names.map((wanted) => {
    const [model, namesake] = models.filter(({ id, name }) => id === wanted || name === wanted)
    if (model && !namesake) return model.id
    const all = models.map(({ id, name }) => `\n  ${name}  ${id}`).join('')
    throw new Problem(
      'model_missing',
      phrase(
        `${wanted} 不是唯一一个已配置的模型。请给出其中一个的名称或 id，或在“设置 › 模型”中添加：${all}`,
        `${wanted} does not name exactly one configured model. Give a name or id from these, or add it in Settings › Models:${all}`,
      ),
    )
  })
}

/** Gives the exit code. Ctrl-C stops the evaluation, and what was played is still reported. */
export async function evaluate(session: Session, paths: string[], options: EvalOptions): Promise<number> {
  const { client, terminal } = session
  const { only, repeat: repeats, model, prompt: prompts = [null] } = options
  const files = await Promise.all(paths.map((path) => readFileUpTo(path, maxCaseFileBytes)))
  const ids = model ? await modelIds(session, model) : [null]
  const variants = ids.flatMap((modelId) => prompts.map((prompt) => ({ modelId, prompt })))
  await client('eval.start', { files, only, repeats, variants })

  const stop = (): void => void client('eval.stop', {})
  terminal.interrupted.addEventListener('abort', stop)
  if (terminal.interrupted.aborted) stop()
  const unsubscribe = session.subscribe(async (event) => {
    if (!terminal.interactive || event.type !== 'changed' || event.subject !== 'evals') return
    const running = await client('eval.latest', {})
    if (running?.status === 'running') terminal.note(`· ${running.progress.done} / ${running.progress.total}`)
  })
  const evaluation = await client('eval.latest', { wait: true })
  unsubscribe()
  if (!evaluation) return exitCodes.failed

  printEvaluation(evaluation, terminal)
  const allPassed = evaluation.variants.every(({ score }) => score.passed === score.attempts)
  return evaluation.status === 'done' && allPassed ? exitCodes.done : exitCodes.failed
}
