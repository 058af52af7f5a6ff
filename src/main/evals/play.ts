import type { Attempt } from '@shared/contract/evals'
import type { Turn } from '@shared/conversation'
import { verbatim } from '@shared/phrase'
import { totalUsage } from '@shared/usage'
import type { Case } from './case-format'
import { install, type Contender } from './contenders'
import { judge } from './judge'
import { badCase } from './read-cases'
import { changesBetween } from './records'
import type { Throwaway } from './throwaway'

async function prepare({ client, call, actAs }: Throwaway, { name, setup, use, as }: Case): Promise<void> {
  for (const request of setup) {
    const { status, problem } = await call(request)
    if (status === 'done') continue
    const { zh, en } = problem?.message ?? verbatim(status)
    throw badCase(
      name,
      `setup 中的 ${request.tool} 失败：${zh}`,
      `${request.tool} in its setup failed: ${en}`,
    )
  }
  const [unknown] = use ? await client('resource.unknown', { resources: use }) : []
  if (unknown) throw badCase(name, `评测中没有资源 ${unknown}。`, `an evaluation has no resource ${unknown}.`)
  await actAs(as)
}

/** Gives the turn that did not end well, if one did not. */
async function converse(
  { client, finish }: Throwaway,
  conversationId: string,
  { ask, reject }: Case,
  signal: AbortSignal,
): Promise<Turn | undefined> {
  // The core may be closing by then, which ends the turn too.
  const stop = (): void => void client('turn.stop', { conversationId }).catch(() => undefined)
  signal.addEventListener('abort', stop)
  try {
    for (const text of ask) {
      signal.throwIfAborted()
      await client('turn.send', { conversationId, text })
      if (signal.aborted) stop()
      const { turn } = await finish(conversationId, reject)
      signal.throwIfAborted()
      if (turn.status !== 'done') return turn
    }
    return undefined
  } finally {
    signal.removeEventListener('abort', stop)
  }
}

/** Plays one case once. It throws if the case itself is at fault, or once the signal is aborted. */
export async function play(
  throwaway: Throwaway,
  played: Case,
  contender: Contender,
  signal: AbortSignal,
): Promise<Attempt> {
  const { client, company } = throwaway
  await install(contender, client)
  await prepare(throwaway, played)
  const before = await company()
  // With a title, no model is asked for one.
  const { id } = await client('conversation.create', {
    title: played.name,
    resources: played.use,
    modelId: contender.modelId,
  })

  const started = performance.now()
  const broken = await converse(throwaway, id, played, signal)
  const milliseconds = Math.round(performance.now() - started)

  const { messages, calls } = await client('conversation.open', { id })
  const replies = messages.filter(({ role }) => role === 'assistant')
  const facts = { calls, steps: replies.length, changes: changesBetween(before, await company()) }
  const ending = broken ? [broken.problem?.message ?? verbatim(broken.status)] : []
  const isError = broken?.status === 'failed'
  const reasons = isError ? ending : [...ending, ...judge(played, facts)]
  return {
    result: isError ? 'error' : reasons.length > 0 ? 'failed' : 'passed',
    reasons,
    calls: calls.map((call) => `${call.tool} ${JSON.stringify(call.arguments)}`),
    models: [...new Set(replies.flatMap(({ model }) => model ?? []))],
    steps: facts.steps,
    usage: totalUsage(replies.map(({ usage }) => usage)),
    milliseconds,
  }
}
