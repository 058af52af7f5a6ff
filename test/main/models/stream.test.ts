import { describe, expect, test } from 'vitest'
import {
  answer,
  delta,
  failureOf,
  finish,
  fragment,
  open,
  replyTo,
  say,
  stream,
  used,
  withModel,
} from './harness'

const _ = undefined
const callsOf = async (...chunks) =>
  (await replyTo(...chunks, finish('tool_calls'))).calls.map((call) => `${call.name} ${call.arguments}`)

describe('tool calls', () => {
  test.each([
    [
      'S1 with no index, a fragment follows its id',
      [fragment(_, 'a', 'ls', '{"a"'), fragment(_, 'b', 'cat', '{}'), fragment(_, 'a', _, ':1}')],
      ['ls {"a":1}', 'cat {}'],
    ],
    [
      'S1 with neither index nor id, a fragment continues the latest call',
      [fragment(_, _, 'ls', '{"a"'), fragment(_, _, _, ':1}')],
      ['ls {"a":1}'],
    ],
    [
      'S1 two whole calls with neither stay two',
      [fragment(_, '', 'ls', '{"a":1}'), fragment(_, '', 'ls', '{"a":2}')],
      ['ls {"a":1}', 'ls {"a":2}'],
    ],
    [
      'S1 an index that counts fragments makes one call',
      [fragment(0, 'a', 'ls', '{"a"'), fragment(1, _, _, ':'), fragment(2, _, _, '1}')],
      ['ls {"a":1}'],
    ],
    [
      'S1 the name may come after the arguments',
      [fragment(0, 'a', _, '{"a":1}'), fragment(0, _, 'ls', '')],
      ['ls {"a":1}'],
    ],
    [
      'S2 a new id with a name opens a call on a used index',
      [fragment(0, 'a', 'ls', '{"a":1}'), fragment(0, 'b', 'ls', '{"a"'), fragment(0, _, _, ':2}')],
      ['ls {"a":1}', 'ls {"a":2}'],
    ],
    [
      'S2 a new id without a name continues the call',
      [fragment(0, 'a', 'ls', '{"a"'), fragment(0, 'b', _, ':1}')],
      ['ls {"a":1}'],
    ],
    [
      'S3 empty ids and names erase nothing',
      [fragment(0, 'a', 'ls', '{"a"'), fragment(0, '', '', ':1}')],
      ['ls {"a":1}'],
    ],
    [
      'S3 a repeated id and name double nothing',
      [fragment(0, 'a', 'ls', '{"a":'), fragment(0, 'a', 'ls', '{}}')],
      ['ls {"a":{}}'],
    ],
    [
      'S3 arguments repeated whole at the end count once',
      [fragment(0, 'a', 'ls', '{"a"'), fragment(0, _, _, ':1}'), fragment(0, 'a', 'ls', '{"a":1}')],
      ['ls {"a":1}'],
    ],
    [
      'S3 a placeholder gives way to the real arguments',
      [fragment(0, 'a', 'ls', '{}'), fragment(0, _, _, '{"a"'), fragment(0, _, _, ':1}')],
      ['ls {"a":1}'],
    ],
    [
      'S3 an empty pair after the real arguments adds nothing',
      [fragment(0, 'a', 'ls', '{"a":1}'), fragment(0, _, _, '{}')],
      ['ls {"a":1}'],
    ],
    [
      'S4 one id on two calls skips neither',
      [fragment(0, 'a', 'ls', '{"a":1}'), fragment(1, 'a', 'ls', '{"a":2}')],
      ['ls {"a":1}', 'ls {"a":2}'],
    ],
    [
      'S5 blank, null and absent arguments are an empty object',
      [
        fragment(0, 'a', 'a', ''),
        fragment(1, 'b', 'b', null),
        fragment(2, 'c', 'c'),
        fragment(3, 'd', 'd', 'null'),
      ],
      ['a {}', 'b {}', 'c {}', 'd {}'],
    ],
    ['S5 arguments may be an object', [fragment(0, 'a', 'ls', { a: 1 })], ['ls {"a":1}']],
    [
      'S6 the older function_call field is a call',
      [delta({ function_call: { name: 'ls', arguments: '{}' } })],
      ['ls {}'],
    ],
    ['S6 the reason tool_calls with none sent gives none', [say('hi')], []],
    ['S7 broken arguments are passed on as they are', [fragment(0, 'a', 'ls', '{"a":"De')], ['ls {"a":"De']],
  ])('%s', async (_title, chunks, expected) => {
    expect(await callsOf(...chunks)).toEqual(expected)
  })

  test('S1 a call with no id is given one', async () => {
    const { calls } = await replyTo(fragment(0, _, 'ls', '{}'), fragment(1, _, 'ls', '{}'), finish())
    expect(new Set(calls.map((call) => call.providerId).filter(Boolean)).size).toBe(2)
  })

  test('S6 calls count although the reason is stop', async () => {
    expect((await replyTo(fragment(0, 'a', 'ls', '{}'), finish('stop'))).calls).toHaveLength(1)
  })

  test('S7 a call that the output limit cut before its arguments is not taken for one without any', async () => {
    const reply = await replyTo(fragment(0, 'a', 'ls', '{}'), fragment(1, 'b', 'rm', ''), finish('length'))
    expect(reply).toMatchObject({ truncated: true, calls: [{ name: 'ls' }] })
  })
})

describe('the frame of a stream', () => {
  test('S8 every field is optional, and reading goes on past the finish', async () => {
    const reply = await replyTo(
      { choices: [], prompt_filter_results: [] },
      ': keep-alive\n\ndata: ping\n\ndata: null\n\n',
      { ...say('hi'), error: null, usage: null },
      finish('length'),
      { choices: [{ finish_reason: null }] },
      used(10, 2),
      used(0, 0),
    )
    expect(reply).toMatchObject({ text: 'hi', truncated: true, usage: { inputTokens: 10, estimated: false } })
  })

  test.each([
    ['OpenAI', used(100, 5, { prompt_tokens_details: { cached_tokens: 64 } })],
    ['DeepSeek', used(100, 5, { prompt_cache_hit_tokens: 64 })],
    ['Moonshot', { choices: [{ usage: { prompt_tokens: 100, completion_tokens: 5, cached_tokens: 64 } }] }],
    ['Gemini', used(100, 2, { total_tokens: 105, prompt_tokens_details: { cached_tokens: 64 } })],
  ])('S8 usage is read as %s reports it', async (_provider, chunk) => {
    const { usage } = await replyTo(say('hi'), finish(), chunk)
    expect(usage).toMatchObject({ inputTokens: 100, outputTokens: 5, cachedTokens: 64 })
  })

  test('S8 the last event needs no blank line after it', async () => {
    expect((await replyTo(say('hi'), `data:${JSON.stringify(finish())}`)).text).toBe('hi')
  })

  test.each([
    ['nested', { error: { message: 'upstream fell over' } }],
    ['flat', { object: 'error', message: 'upstream fell over' }],
    ['as an event', 'event: error\ndata: {"message":"upstream fell over"}\n\n'],
    ['as a field', 'error: {"message":"upstream fell over"}\n\n'],
    ['in the choice', { choices: [{ error: { message: 'upstream fell over' } }] }],
  ])('S9 an error after some text, %s, fails the reply and is not retried', async (_shape, error) => {
    const part = await withModel()
    part.queue(stream(say('Part'), fragment(0, 'a', 'rm', '{}'), error, finish()))
    expect((await failureOf(part.ask())).message).toContain('upstream fell over')
    expect(part.delivered.text).toBe('Part')
    expect(part.sent).toHaveLength(1)
  })

  test.each([
    ['content_filter', 'model_filtered'],
    ['sensitive', 'model_filtered'],
    ['insufficient_system_resource', 'model_server_error'],
  ])('S9 the finish reason %s is no success', async (reason, code) => {
    await expect(replyTo(say('Part'), finish(reason))).rejects.toMatchObject({ code })
  })

  test.each([
    ['closes', []],
    ['says only [DONE]', ['data: [DONE]\n\n']],
    ['says "null"', [finish('null')]],
    ['breaks an event', ['data: {"choices":[{"del\n\n', finish()]],
  ])('S10 a body that %s with no finish is interrupted', async (_how, rest) => {
    await expect(replyTo(say('Part'), ...rest)).rejects.toMatchObject({ code: 'model_interrupted' })
  })

  test('S10 Stop throws its reason and closes the request', async () => {
    const part = await withModel()
    const stop = new AbortController()
    part.queue(open(say('Part')))
    const asking = part.ask({ signal: stop.signal, onDelta: () => stop.abort(new Error('stopped')) })
    await expect(asking).rejects.toThrow('stopped')
    expect(part.sent[0].signal.aborted).toBe(true)
  })

  test('S10 a connection left open after the end does not hold the reply', async () => {
    const part = await withModel()
    part.queue(open(say('hi'), finish(), 'data: [DONE]\n\n'))
    expect((await part.ask()).text).toBe('hi')
  })

  test('E6 a whole completion in place of a stream is read', async () => {
    const part = await withModel()
    const message = { content: 'hi', tool_calls: [{ id: 'a', function: { name: 'ls', arguments: '{}' } }] }
    part.queue(answer(200, { choices: [{ message }], usage: used(3, 1).usage }))
    expect(await part.ask()).toMatchObject({ text: 'hi', calls: [{ name: 'ls' }], usage: { inputTokens: 3 } })
    expect(part.delivered.text).toBe('hi')
  })

  test.each([
    ['a web page', '<!doctype html>\n<title>Sign in</title>', 'model_wrong_address'],
    ['plain text', 'It works!', 'model_wrong_address'],
    ['other JSON', { status: 'up' }, 'model_wrong_address'],
    ['a JSON error', { error: { message: 'no', code: 401 } }, 'model_wrong_key'],
    ["a gateway's envelope", { code: 401, msg: '认证失败' }, 'model_wrong_key'],
  ])('E6 %s under status 200 is no reply', async (_what, body, code) => {
    const part = await withModel()
    part.queue(answer(200, body))
    await expect(part.ask()).rejects.toMatchObject({ code })
  })
})

describe('reasoning', () => {
  test.each([
    ['reasoning_content', (text) => ({ reasoning_content: text })],
    ['reasoning', (text) => ({ reasoning: text })],
    ['both fields at once', (text) => ({ reasoning: text, reasoning_content: text })],
    ['typed parts', (text) => ({ content: [{ type: 'thinking', thinking: [{ type: 'text', text }] }] })],
  ])('R1 thinking in %s is gathered once', async (_where, fields) => {
    const reply = await replyTo(delta(fields('Let me ')), delta(fields('see.')), say('Yes.'), finish())
    expect(reply).toMatchObject({ reasoning: 'Let me see.', text: 'Yes.' })
  })

  test.each([
    ['split tags', ['\n<thi', 'nk>a < b</th', 'ink>\n\nYes.'], 'a < b', 'Yes.'],
    ['a tag that never closes', ['<think>a</thi'], 'a</thi', ''],
    ['a lone closing tag', ['Hm.', '</think>\nYes.'], 'Hm.', 'Yes.'],
    ['tags in inline code', ['Use `</think>` or `<think>`.'], '', 'Use `</think>` or `<think>`.'],
    ['tags in a code block', ['```\n</think>\n```'], '', '```\n</think>\n```'],
    [
      'a tag quoted while thinking',
      ['<think>is `', '</think>` it?</think>Yes.'],
      'is `</think>` it?',
      'Yes.',
    ],
    ['text that only starts like a tag', ['<th'], '', '<th'],
  ])('R3 %s', async (_case, pieces, reasoning, text) => {
    expect(await replyTo(...pieces.map(say), finish())).toMatchObject({ reasoning, text })
  })
})
