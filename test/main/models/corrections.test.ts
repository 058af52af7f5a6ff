import { expect, test } from 'vitest'
import {
  answer,
  answered,
  delta,
  failureOf,
  finish,
  fragment,
  refuse,
  say,
  stream,
  tool,
  used,
  user,
  withModel,
} from './harness'

const image = { mimeType: 'image/png', data: 'AAAA' }
const foreignCall = answered({
  text: '',
  reasoning: '',
  calls: [{ providerId: 'call_1', name: 'ls', arguments: '{}' }],
})
const request = {
  temperature: 0.2,
  maxOutputTokens: 50,
  tools: [tool('ls', { type: 'object', additionalProperties: false }, 'x'.repeat(2000))],
  messages: [user('hi', [image]), foreignCall],
}
const extraInput = (field) => ({
  detail: [{ loc: ['body', field], msg: 'Extra inputs are not permitted', input: { temperature: 1 } }],
})

test.each([
  [
    'Q5 max_tokens',
    refuse(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."),
    (body) => body.max_completion_tokens === 50 && !body.max_tokens,
  ],
  [
    'Q5 temperature',
    refuse(400, "Unsupported value: 'temperature' does not support 0.2"),
    (body) => !('temperature' in body),
  ],
  [
    'Q5 stream_options',
    answer(422, extraInput('stream_options')),
    (body) => !body.stream_options && body.temperature === 0.2,
  ],
  [
    'Q6 reasoning with tools',
    refuse(400, 'Function tools with reasoning_effort are not supported for gpt-x in /v1/chat/completions.'),
    (body) => body.reasoning_effort === 'none',
  ],
  [
    'Q2 a long description',
    refuse(400, "Invalid 'tools[0].function.description': string too long. Expected at most 1024."),
    (body) => body.tools[0].function.description.length === 1024,
  ],
  [
    'Q4 a keyword, behind a gateway',
    refuse(400, `Unknown name "additionalProperties" at 'tools[0].function_declarations[0].parameters'`),
    (body) => !('additionalProperties' in body.tools[0].function.parameters),
  ],
  [
    "R2 another model's call without reasoning",
    refuse(400, 'The `reasoning_content` in the thinking mode must be passed back to the API.'),
    (body) => body.messages[2].reasoning_content === ' ',
  ],
  [
    "R4 another model's call without a signature",
    answer(400, [{ error: { message: 'Function call is missing a thought_signature' } }]),
    (body) => 'extra_content' in body.messages[2].tool_calls[0],
  ],
  [
    "S4 another model's id",
    refuse(400, 'Tool call id was call_1 but must be a-z, A-Z, 0-9, with a length of 9.'),
    (body) => /^[a-z\d]{9}$/.test(body.messages[3].tool_call_id),
  ],
  [
    'M8 an image',
    refuse(400, 'unknown variant `image_url`, expected `text`'),
    (body) => typeof body.messages[1].content === 'string',
  ],
  [
    'M8 an image, with a 500',
    refuse(500, 'image input is not supported - hint: provide the mmproj'),
    (body) => typeof body.messages[1].content === 'string',
  ],
])('%s: refused, corrected once, and remembered after a restart', async (_title, refusal, isCorrected) => {
  const part = await withModel()
  part.queue(refusal)
  await part.ask(request)
  const restarted = await part.restart()
  await restarted.ask(request)
  expect([...part.sent, ...restarted.sent].map(({ body }) => isCorrected(body))).toEqual([false, true, true])
})

test('Q5 a correction that does not help is tried once and forgotten', async () => {
  const part = await withModel()
  part.queue(refuse(400, 'bad temperature'), refuse(400, 'bad temperature'))
  await expect(part.ask(request)).rejects.toMatchObject({ code: 'model_refused' })
  await part.ask(request)
  expect(part.sent.map(({ body }) => body.temperature)).toEqual([0.2, undefined, 0.2])
})

test('Q5 a refusal that names what was never sent is not sent again', async () => {
  const part = await withModel()
  part.queue(refuse(400, 'bad temperature'))
  await failureOf(part.ask())
  expect(part.sent).toHaveLength(1)
})

test('Q6 the person is told that reasoning is off, until the model is saved again', async () => {
  const part = await withModel()
  const notices = async () => (await part.api('models.overview', {})).models[0].notices
  part.queue(refuse(400, 'Function tools with reasoning_effort are not supported'))
  await part.ask(request)
  expect(part.notes).toEqual([expect.stringContaining('reasoning is off')])
  expect(await notices()).toHaveLength(1)

  await part.api('models.saveModel', { id: part.id, endpointId: part.endpointId, name: 'm1' })
  await part.ask(request)
  expect(await notices()).toEqual([])
  expect(part.sent.at(-1).body).not.toHaveProperty('reasoning_effort')
})

test('R2 a server that refuses its own reasoning back is not sent it', async () => {
  const part = await withModel()
  part.queue(stream(delta({ reasoning_content: 'Hm.' }), fragment(0, 'a', 'ls', '{}'), finish()))
  part.queue(refuse(400, "messages.2: property 'reasoning_content' is unsupported"))
  await part.ask({ messages: [user('hi'), answered(await part.ask())] })
  expect(part.sent.map(({ raw }) => raw.includes('Hm.'))).toEqual([false, true, false])
})

test('M8 one broken image does not blind the model for good', async () => {
  const part = await withModel()
  part.queue(refuse(400, 'Invalid base64 image_url.'))
  await part.ask(request)
  await part.ask(request)
  expect(part.sent.map(({ raw }) => raw.includes('AAAA'))).toEqual([true, false, true])
})

test('Q3 a refused schema is named by its tool', async () => {
  const part = await withModel()
  part.queue(refuse(400, 'Invalid schema', { param: 'tools[1].function.parameters' }))
  const problem = await failureOf(part.ask({ tools: [tool('good'), tool('odd_one')] }))
  expect(problem).toMatchObject({ code: 'model_bad_schema', message: expect.stringContaining('odd_one') })
})

test('E2 a prompt that the server cut is warned of, and one that it read whole is not', async () => {
  const part = await withModel({ provider: 'ollama' })
  const messages = [user('The server room loses power on Friday. '.repeat(2000))]
  part.queue(stream(say('ok'), finish(), used(16_000, 1)), stream(say('ok'), finish(), used(4096, 1)))
  await part.ask({ messages })
  expect(part.notes).toEqual([])
  await part.ask({ messages })
  expect(part.notes).toEqual([expect.stringContaining('OLLAMA_CONTEXT_LENGTH')])
  expect((await part.api('models.overview', {})).models[0].notices).toHaveLength(1)
})
