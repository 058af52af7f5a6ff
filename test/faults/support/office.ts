import { onTestFinished } from 'vitest'
import { startStandIn } from '@main/demo/stand-in/server'
import { memoryStorage } from '../../support/memory-storage'
import { startModelServer } from '../../support/model-server'
import { startRelay } from './relay'

export const noticeTitled = (title) => ({ notice_title: title, notice_content: '请提前保存工作。' })

/** Answers "Publish TITLE" with a read and a write, once, so that a second write can only be the app's doing. */
function replyTo({ messages, tools }) {
  const start = messages.findLastIndex(({ role }) => role === 'user')
  const [, title] = /Publish (\w+)/.exec(JSON.stringify(messages[start].content)) ?? []
  const steps = messages.slice(start).filter(({ role }) => role === 'assistant').length
  const script = [[['search_notice', { keyword: title }]], [['create_notice', noticeTitled(title)]]]
  return tools && title && script[steps] ? { text: '请稍候。', calls: script[steps] } : 'Done.'
}

/** A stand-in and a model in the test's own process, each behind a relay. They outlive whatever is killed. */
export async function startOffice() {
  const standIn = await startStandIn({ storage: memoryStorage() })
  onTestFinished(standIn.close)
  const modelServer = await startModelServer()
  onTestFinished(modelServer.close)
  modelServer.otherwise = replyTo

  const backend = await startRelay(standIn.url)
  const model = await startRelay(modelServer.url)
  return {
    backend,
    model,
    modelRequests: modelServer.requests,
    /** The title of each notice that the backend was asked to create, repeats included. */
    writes: () =>
      backend.delivered
        .filter(({ method, url }) => method === 'POST' && url === '/system/notice')
        .map(({ body }) => JSON.parse(body).noticeTitle),
    env: {
      ...modelServer.env,
      OPENAI_BASE_URL: model.url,
      DESKHAND_BACKEND_URL: backend.url,
      DESKHAND_PUBLIC_KEY: standIn.publicKey,
      DESKHAND_USERNAME: 'admin',
      DESKHAND_PASSWORD: 'admin123',
    },
  }
}

export const resources = ['tool:search_notice', 'tool:create_notice']

export const approvalsOf = (calls) =>
  calls
    .filter(({ status }) => status === 'pending')
    .map(({ id, revision }) => ({ id, revision, verdict: 'approve' }))

/** Approves whatever the conversation waits for, until its turn ends. */
export async function approveAll(client, conversationId) {
  for (;;) {
    const outcome = await client('turn.outcome', { conversationId })
    const verdicts = approvalsOf(outcome.calls)
    if (verdicts.length === 0) return outcome
    await client('approval.decide', { verdicts })
  }
}

/** Does what a person would after a fault: decides what waits, looks up what is unknown, and presses Go on. */
export async function goOn(client, conversationId) {
  await client('conversation.open', { id: conversationId })
  const outcome = await approveAll(client, conversationId)
  if (outcome.turn.status === 'done') return outcome
  for (const { id, status } of outcome.calls) if (status === 'unknown') await client('approval.check', { id })
  await client('turn.continue', { conversationId })
  return approveAll(client, conversationId)
}
