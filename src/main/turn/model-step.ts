import { randomUUID } from 'node:crypto'
import { innerTools } from '@shared/agent'
import { phrase, verbatim, type Phrase } from '@shared/phrase'
import { isProblem } from '@shared/problem'
import type { Assembly } from '../agents/assembly'
import type { Workbook } from '../knowledge/rows/select-rows'
import { memoize } from '../memoize'
import type { ModelReply } from '../models/model-client'
import { completeThrough } from '../tools/middleware'
import { budgetFor } from './compaction'
import type { Context, Fitted } from './context'
import type { DraftWriter } from './drafts'
import { bytesOf, workbooksIn } from './history'
import { rowOffers, withRowCalls } from './rows'
import type { Run } from './run'
import { newCall, newMessage, readArguments, type Step } from './step'

interface Asking {
  readonly run: Run
  readonly assembly: Assembly
  readonly context: Context
  readonly parentCallId: string | null
  readonly steps: readonly Step[]
}

type Sending = Asking & { readonly messageId: string }

/** A reply, with the spreadsheets that the model saw when it made it. */
interface Answered extends ModelReply {
  readonly workbooks: readonly Workbook[]
}

const shrinking = phrase(
  '内容超出了模型的上下文，正在缩短后重试…',
  'That was too long for the model. Shortening it and trying again…',
)

function progressOf({ run: { parts, identity, turn }, parentCallId }: Asking): (note: Phrase) => void {
  const { conversationId } = turn
  return (note) =>
    parts.events.emit(identity, { type: 'progress', conversationId, callId: parentCallId, note })
}

/** The same list from step to step, which is then serialised once. */
const withoutReadResult = memoize((offers: Assembly['offers']) =>
  offers.filter(({ name }) => name !== innerTools.readResult),
)

async function send(
  asking: Sending,
  { system, entries }: Fitted,
  onDelta: DraftWriter['append'],
): Promise<Answered> {
  const { identity, turn, signal } = asking.run
  const { agent, model, offers, middleware } = asking.assembly
  const tools = entries.some(({ cut }) => cut) ? offers : withoutReadResult(offers)
  const workbooks = workbooksIn(entries)
  const forRows = rowOffers({ ...asking, workbooks })
  const reply = await completeThrough(middleware, {
    request: {
      identity,
      system,
      messages: entries.map(({ message }) => message),
      tools: forRows.length > 0 ? [...tools, ...forRows] : tools,
      temperature: agent.temperature,
      maxOutputTokens: agent.maxOutputTokens,
      signal,
      onDelta,
      onProgress: progressOf(asking),
    },
    model,
    agentKey: agent.key,
    conversationId: turn.conversationId,
    turnId: turn.id,
    parentCallId: asking.parentCallId,
    purpose: 'step',
    step: { messageId: asking.messageId, promptVersion: agent.promptVersion },
  })
  return { ...reply, workbooks }
}

/** If the model finds the request too long, it is sent once more, provided that it could be shortened. */
async function complete(asking: Sending, onDelta: DraftWriter['append']): Promise<Answered> {
  const { assembly, context, steps } = asking
  const whole = await context.fit(steps, assembly, budgetFor(assembly.model.contextWindow))
  try {
    return await send(asking, whole, onDelta)
  } catch (error) {
    if (!isProblem(error, 'context_overflow')) throw error
    progressOf(asking)(shrinking)
    // The refusal may have taught the client the model's real window.
    const budget = budgetFor(assembly.model.contextWindow, bytesOf(whole.entries) / 2)
    const shorter = await context.fit(steps, assembly, budget)
    if (bytesOf(shorter.entries) >= bytesOf(whole.entries)) throw error
    return send(asking, shorter, onDelta)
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

  let reply: Answered
  try {
    reply = await complete({ ...asking, messageId: id }, writer.append).finally(writer.close)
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

  const { text, reasoning, replay, usage, model, truncated, workbooks } = reply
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
  return parts.journal.addStep(identity, {
    message,
    calls: await withRowCalls({ run, assembly, workbooks }, message, calls),
  })
}
