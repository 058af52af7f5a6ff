import { randomUUID } from 'node:crypto'
import { phrase, verbatim, type Phrase } from '@shared/phrase'
import { isProblem } from '@shared/problem'
import type { Assembly } from '../agents/assembly'
import type { ModelReply } from '../models/model-client'
import { completeThrough } from '../tools/middleware'
import { budgetFor, type Budget } from './compaction'
import type { Context } from './context'
import { bytesOf } from './history'
import { readResultToolName } from './long-results'
import type { Run } from './run'
import { newCall, newMessage, readArguments, type Step } from './step'

interface Asking {
  readonly run: Run
  readonly assembly: Assembly
  readonly context: Context
  readonly parentCallId: string | null
  readonly steps: readonly Step[]
}

const shrinking = phrase(
  '内容超出了模型的上下文，正在缩短后重试…',
  'That was too long for the model. Shortening it and trying again…',
)

/** If the model finds the request too long, it is halved and sent once more. */
async function complete(
  asking: Asking,
  onDelta: (kind: 'text' | 'reasoning', delta: string) => void,
): Promise<ModelReply> {
  const { run, assembly, context, parentCallId, steps } = asking
  const { identity, turn, signal } = run
  const { agent, model, offers, middleware } = assembly
  const { conversationId } = turn
  const onProgress = (note: Phrase): void =>
    run.parts.events.emit(identity, { type: 'progress', conversationId, callId: parentCallId, note })

  let sentBytes = 0
  const send = async (budget: Budget): Promise<ModelReply> => {
    const { system, entries } = await context.fit(steps, assembly, budget)
    const size = bytesOf(entries)
    if (sentBytes > 0 && size >= sentBytes) throw overflow
    sentBytes = size
    const tools = entries.some(({ cut }) => cut)
      ? offers
      : offers.filter(({ name }) => name !== readResultToolName)
    const { temperature, maxOutputTokens } = agent
    const messages = entries.map(({ message }) => message)
    return completeThrough(middleware, {
      request: {
        identity,
        system,
        messages,
        tools,
        temperature,
        maxOutputTokens,
        signal,
        onDelta,
        onProgress,
      },
      model,
      agentKey: agent.key,
      conversationId,
      turnId: turn.id,
      parentCallId,
      purpose: 'step',
    })
  }

  let overflow: unknown
  const budget = budgetFor(model.contextWindow)
  try {
    return await send(budget)
  } catch (error) {
    if (!isProblem(error, 'context_overflow')) throw error
    overflow = error
    onProgress(shrinking)
    const historyBytes = Math.floor(sentBytes / 2)
    return send({ historyBytes, resultBytes: Math.min(budget.resultBytes, Math.ceil(historyBytes / 3)) })
  }
}

/** Makes one model call and stores it. If it breaks off, what had arrived is stored and no call is made. */
export async function askModel(asking: Asking): Promise<Step> {
  const { run, assembly, parentCallId } = asking
  const { parts, identity, turn } = run
  const id = randomUUID()
  const writer = parts.drafts.open(identity, {
    conversationId: turn.conversationId,
    turnId: turn.id,
    messageId: id,
    parentCallId,
  })

  let reply: ModelReply
  try {
    reply = await complete(asking, writer.append).finally(writer.close)
  } catch (error) {
    const { text, reasoning } = writer.draft
    if (text || reasoning) {
      const message = newMessage(turn, {
        id,
        parentCallId,
        role: 'assistant',
        text,
        reasoning,
        partial: true,
      })
      await parts.journal.addStep(identity, { message, calls: [] })
    }
    throw error
  }

  const { text, reasoning, replay, usage, model, truncated } = reply
  const message = newMessage(turn, {
    id,
    parentCallId,
    text,
    reasoning,
    replay,
    usage,
    model,
    role: 'assistant',
    contextWindow: assembly.model.contextWindow,
    partial: truncated,
  })
  const calls = reply.calls.map((call, position) =>
    newCall(message, {
      position,
      providerId: call.providerId,
      replay: call.replay,
      tool: call.name,
      title: assembly.toolset.verdicts.get(call.name)?.tool.title ?? verbatim(call.name),
      ...readArguments(call.arguments, truncated),
    }),
  )
  return parts.journal.addStep(identity, { message, calls })
}
