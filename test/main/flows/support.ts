import { stringify } from 'yaml'

export const end = { type: 'end', message: 'Finished.' }
export const rule = (next, set = {}) => ({ type: 'rule', set, next })
export const publish = (title, next, more) => ({
  type: 'tool',
  tool: 'create_notice',
  arguments: { notice_title: title, notice_content: '{{ input }}' },
  next,
  ...more,
})
export const handIn = (fields) => ({ calls: [['submit_result', fields]] })

/** The first node is the start. */
export const sourceOf = (nodes) =>
  stringify(
    { key: 'sample', name: 'Sample', start: Object.keys(nodes)[0], nodes },
    { aliasDuplicateObjects: false },
  )

/** Runs a stored flow by its key, or saves these nodes and runs them. */
export async function runFlow(app, flow, text = 'Go') {
  const key = typeof flow === 'string' ? flow : (await app.api('flow.save', { source: sourceOf(flow) })).key
  const { id: conversationId } = await app.api('conversation.create', {})
  await app.api('flow.start', { conversationId, key, text, language: 'en' })
  return app.outcome(conversationId)
}

export async function answer(app, { pending, conversationId }, fields = {}) {
  await app.api('flow.answer', { id: pending[0].id, answer: fields })
  return app.outcome(conversationId)
}

export async function goOn(app, { turn, conversationId }, visit) {
  await app.api('flow.goOn', { turnId: turn.id, visit })
  return app.outcome(conversationId)
}

export const visitsOf = async (app, { turn }) => (await app.api('flow.run', { turnId: turn.id })).visits
export const pathOf = async (app, outcome) => (await visitsOf(app, outcome)).map(({ node }) => node)

/** What a read tool finds in the backend now. */
export const read = async (app, tool, args) => JSON.parse((await app.call(tool, args)).answer)
export const noticesTitled = async (app, keyword) => (await read(app, 'search_notice', { keyword })).total

/** A model that answers by which of the words its request holds, for nodes that run side by side. */
export const byWords = (replies) => (body) => {
  const [, reply] = Object.entries(replies).find(([words]) => JSON.stringify(body.messages).includes(words))
  return Array.isArray(reply) ? reply.shift() : reply
}
