import { expect, test } from 'vitest'
import { answer, answered, refuse, stream, tool, user, withModel } from './harness'

const thought = { type: 'reasoning', id: 'rs_1', summary: [], encrypted_content: 'sealed' }
const called = { type: 'function_call', call_id: 'call_1', name: 'ls', arguments: '{"a":1}' }
const usage = { input_tokens: 100, output_tokens: 7, input_tokens_details: { cached_tokens: 64 } }
const text = (delta) => ({ type: 'response.output_text.delta', delta })
const completed = (response) => ({
  type: 'response.completed',
  response: { status: 'completed', ...response },
})

async function responding(...replies) {
  const part = await withModel({ api: 'responses' })
  part.queue(...replies)
  return part
}

test('Q6 tools and reasoning work together, with nothing stored at the provider', async () => {
  const part = await responding(
    stream(
      { type: 'response.reasoning_summary_text.delta', delta: 'Hm.' },
      text('Looking.'),
      ...[thought, called].map((item) => ({ type: 'response.output_item.done', item })),
      completed({ usage }),
    ),
    stream(text('Done.'), completed()),
  )
  const reply = await part.ask({ tools: [tool('ls')] })
  expect(reply).toMatchObject({
    text: 'Looking.',
    reasoning: 'Hm.',
    calls: [{ providerId: 'call_1', name: 'ls', arguments: '{"a":1}' }],
    usage: { inputTokens: 100, outputTokens: 7, cachedTokens: 64 },
  })
  expect(part.sent[0]).toMatchObject({
    url: 'https://llm.test/v1/responses',
    body: {
      store: false,
      instructions: 'Be brief.',
      tools: [{ type: 'function', name: 'ls', strict: false }],
    },
  })

  await part.ask({ messages: [user('hi'), answered(reply)] })
  expect(part.sent[1].body.input.slice(1)).toEqual([
    thought,
    { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Looking.' }] },
    called,
    { type: 'function_call_output', call_id: 'call_1', output: 'ok' },
  ])
})

test('Q5 a model that does not reason is asked for no reasoning', async () => {
  const part = await responding(
    refuse(400, "Unsupported parameter: 'reasoning.summary'"),
    refuse(400, 'Encrypted content is not supported with this model.'),
    stream(text('hi'), completed()),
  )
  await part.ask()
  expect(part.sent[2].raw).not.toContain('reasoning')
})

test('S7 an incomplete response is marked as truncated', async () => {
  const part = await responding(
    stream(text('Par'), { type: 'response.incomplete', response: { status: 'incomplete' } }),
  )
  expect(await part.ask()).toMatchObject({ text: 'Par', truncated: true })
})

test.each([
  [
    'S9 a failed response',
    [{ type: 'response.failed', response: { error: { code: 'context_length_exceeded' } } }],
    'context_overflow',
  ],
  ['S9 an error event', [{ type: 'error', message: 'fell over' }], 'model_server_error'],
  ['S10 a stream with no end', [], 'model_interrupted'],
])('%s is no reply', async (_title, rest, code) => {
  const part = await responding(stream(text('Par'), ...rest))
  await expect(part.ask()).rejects.toMatchObject({ code })
})

test('E6 a whole response in place of a stream is read', async () => {
  const output = [{ type: 'message', content: [{ type: 'output_text', text: 'hi' }] }, called]
  const part = await responding(answer(200, { object: 'response', status: 'completed', error: null, output }))
  expect(await part.ask()).toMatchObject({ text: 'hi', calls: [{ name: 'ls' }] })
})
