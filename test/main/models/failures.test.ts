import { setTimeout as sleep } from 'node:timers/promises'
import { beforeEach, describe, expect, test, vi } from 'vitest'
import { localIdentity } from '@shared/identity'
import { answer, failureOf, key, main, refuse, say, stream, withModel } from './harness'

vi.mock('node:timers/promises', async (original) => ({ ...(await original()), setTimeout: vi.fn() }))
beforeEach(() => void sleep.mockReset().mockResolvedValue())
const delays = () => sleep.mock.calls.map(([ms]) => ms)

const networkError = (cause) => () => Promise.reject(new TypeError('fetch failed', { cause }))

/** The server gives this reply every time. */
async function always(reply) {
  const part = await withModel()
  part.queue(reply, reply, reply, reply)
  const { code, message } = await failureOf(part.ask())
  return { code, message, requests: part.sent.length }
}

const overflowAtLmStudio =
  'Trying to keep the first 9000 tokens when context the overflows. However, the model is loaded with context length of only 4096 tokens'

describe('what a refusal means', () => {
  test.each([
    ['OpenAI', refuse(400, 'Too long.', { code: 'context_length_exceeded' })],
    ['llama.cpp', refuse(500, 'Too long.', { type: 'exceed_context_size_error' })],
    ['Zhipu', refuse(400, '超长', { code: '1261' })],
    ['Qianfan', refuse(400, 'no', { code: 'characters_too_long' })],
    ['DashScope', refuse(400, 'Range of input length should be [1, 30720]')],
    [
      'vLLM',
      answer(400, { object: 'error', message: "This model's maximum context length is 4096 tokens." }),
    ],
    ['Kimi', refuse(400, 'Your request exceeded model token limit: 8192')],
    [
      'Gemini',
      answer(400, [{ error: { message: 'The input token count (9) exceeds the maximum number of tokens' } }]),
    ],
    ['Anthropic', refuse(400, 'prompt is too long: 213462 tokens > 200000 maximum')],
    ['LM Studio', answer(400, { error: 'The number of tokens to keep is greater than the context length' })],
    ['Kimi, in other words', refuse(400, 'Input token length too long')],
    ['LM Studio, in other words', answer(400, { error: overflowAtLmStudio })],
    ['LM Studio 0.4', stream({ error: 'Cannot truncate prompt with n_keep (9000) >= n_ctx (4096)' })],
    ['a proxy', answer(413, '<html>Request Entity Too Large</html>')],
  ])('E1 overflow at %s is thrown as such and not sent again', async (_provider, reply) => {
    expect(await always(reply)).toMatchObject({ code: 'context_overflow', requests: 1 })
  })

  test('E1 a rate limit that speaks of tokens is no overflow', async () => {
    const reply = refuse(429, 'Limit of tokens per min reached. Reduce the length of the messages.')
    expect((await always(reply)).code).toBe('model_throttled')
  })

  test.each([
    refuse(400, 'the request exceeds the available context size', { n_ctx: 4096 }),
    refuse(400, 'Your request exceeded model token limit : 4096'),
    refuse(400, overflowAtLmStudio),
    refuse(400, 'Cannot truncate prompt with n_keep (9000) >= n_ctx (4096)'),
    refuse(400, 'Range of input length should be [1, 4096]'),
  ])('E1 the window that the server names replaces a larger one (%#)', async (reply) => {
    const part = await withModel()
    part.queue(reply)
    await failureOf(part.ask())
    expect((await part.models.client(main)).contextWindow).toBe(4096)
  })

  const quota = 'You exceeded your current quota, please check your plan and billing details.'
  test.each([
    ['OpenAI', 'model_billing', 1, refuse(429, quota, { code: 'insufficient_quota' })],
    ['Zhipu', 'model_billing', 1, refuse(429, '请充值', { code: '1113' })],
    ['Zhipu past the day’s calls', 'model_billing', 1, refuse(429, '已达今日限额', { code: '1304' })],
    ['Zhipu with a lapsed plan', 'model_billing', 1, refuse(429, '套餐已到期', { code: '1309' })],
    ['Zhipu past the month’s use', 'model_billing', 1, refuse(429, '已达使用上限', { code: '1310' })],
    ['Zhipu when busy', 'model_throttled', 3, refuse(429, '访问量过大', { code: '1305' })],
    [
      'OpenRouter with too much under way',
      'model_throttled',
      3,
      refuse(402, 'Wait', { metadata: { limit_source: 'openrouter_in_flight_budget' } }),
    ],
    ['DeepSeek', 'model_billing', 1, refuse(402, 'Insufficient Balance')],
    ['DashScope in arrears', 'model_billing', 1, refuse(400, 'Access denied', { code: 'Arrearage' })],
    [
      'DashScope',
      'model_throttled',
      3,
      refuse(429, 'Allocated quota exceeded, please increase your quota limit.', {
        code: 'insufficient_quota',
      }),
    ],
    [
      'Gemini',
      'model_throttled',
      3,
      answer(429, [{ error: { message: quota, details: [{ retryDelay: '7s' }] } }]),
    ],
  ])('E3 at %s it is %s', async (_provider, code, requests, reply) => {
    expect(await always(reply)).toMatchObject({ code, requests })
  })

  test("E3 DashScope's throttle in OpenAI's billing words is told by who sent it", async () => {
    const part = await withModel({ provider: 'dashscope' })
    part.queue(refuse(429, quota, { code: 'insufficient_quota' }))
    expect((await part.ask()).text).toBe('ok')
  })

  test.each([
    ['listed', [{ error: { message: 'the reason' } }]],
    ['flat', { object: 'error', message: 'the reason' }],
    ['detail', { detail: 'the reason' }],
    ['plain', 'the reason'],
  ])('E4 the status and the message of a %s body are shown', async (_shape, body) => {
    expect(await always(answer(400, body))).toMatchObject({
      message: expect.stringContaining('(HTTP 400: the reason)'),
      requests: 1,
    })
  })

  test('E4 a key that the server repeats is removed, even where the message is cut', async () => {
    const { message } = await always(refuse(401, `${key} ${'x'.repeat(365)} ${key}`))
    expect(message).not.toContain('sk-inv')
  })

  test.each([
    ['model_wrong_key', refuse(401, 'no'), 'Check the key'],
    ['model_wrong_key', answer(400, [{ error: { message: 'API key not valid.' } }]), 'Check the key'],
    ['model_wrong_key', refuse(400, 'No connected db.'), 'Check the key'],
    [
      'model_forbidden',
      refuse(401, 'No permission to use the model', { code: 'invalid_model' }),
      'may use this model',
    ],
    ['model_unknown_name', refuse(400, "model 'm1' is not supported"), 'no model named "m1"'],
    ['model_filtered', refuse(400, 'no', { code: 'InputTextRiskDetection' }), 'content filter'],
    ['model_filtered', refuse(400, 'no', { type: 'unsafe_request' }), 'content filter'],
    ['model_billing', answer(400, { error: 'Bad Request', message: 'Insufficient balance' }), 'Top it up'],
    ['model_filtered', refuse(403, 'm1 requires moderation. Your input was flagged'), 'content filter'],
    ['model_forbidden', refuse(403, 'Country not supported'), 'may use this model'],
    ['model_unknown_name', refuse(404, 'The model `m1` does not exist'), 'no model named "m1"'],
    ['model_unknown_name', refuse(400, 'Model Not Exist'), 'no model named "m1"'],
    [
      'model_unknown_name',
      refuse(400, 'The supported API model names are a or b, but you passed m1.'),
      'no model named "m1"',
    ],
    [
      'model_wrong_address',
      answer(404, '<html>nginx</html>'),
      'https://llm.test/v1 does not answer as a model API',
    ],
  ])('E4 %s names its cause, after one request', async (code, reply, words) => {
    expect(await always(reply)).toEqual({ code, message: expect.stringContaining(words), requests: 1 })
  })

  test.each([
    [
      'vLLM',
      refuse(400, '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set'),
    ],
    ['Ollama', refuse(400, 'library/gemma does not support tools')],
    ['llama.cpp', refuse(500, 'tools param requires --jinja flag')],
  ])('Q10 tools switched off at %s: the fix and chat without tools are offered', async (_server, reply) => {
    expect(await always(reply)).toEqual({
      code: 'model_no_tools',
      message: expect.stringContaining('To chat without tools'),
      requests: 1,
    })
  })

  test.each([
    [
      'model_certificate',
      1,
      Object.assign(new Error('self-signed'), { code: 'SELF_SIGNED_CERT_IN_CHAIN' }),
      'SELF_SIGNED',
    ],
    ['model_certificate', 1, new Error('net::ERR_CERT_AUTHORITY_INVALID'), 'CA certificate'],
    ['model_unreachable', 3, new Error('net::ERR_PROXY_CONNECTION_FAILED'), 'ERR_PROXY_CONNECTION_FAILED'],
  ])("E7 %s shows what the host's fetch ran into", async (code, requests, cause, words) => {
    expect(await always(networkError(cause))).toEqual({
      code,
      requests,
      message: expect.stringContaining(words),
    })
  })
})

describe('embedding', () => {
  const embed = async (part, texts = ['text']) =>
    (await part.models.embedder({ baseUrl: 'https://llm.test/v1', name: 'e1' }, localIdentity)).embed(
      texts,
      new AbortController().signal,
    )
  const vectors = answer(200, { data: [{ embedding: [1] }] })

  test('vectors that break off on their way are asked for again', async () => {
    const part = await withModel()
    const broken = new ReadableStream({ pull: (controller) => controller.error(new Error('closed')) })
    part.queue(() => new Response(broken), vectors)
    expect(await embed(part)).toEqual([[1]])
  })

  test('E3 it waits as long as the server asks, and a billing error is not sent again', async () => {
    const part = await withModel()
    part.queue(answer(429, '', { 'retry-after': '3' }), answer(503, ''), vectors)
    expect(await embed(part)).toEqual([[1]])
    expect(delays()[0]).toBe(3000)

    part.queue(refuse(429, 'Top up', { code: 'insufficient_quota' }), vectors)
    await expect(embed(part)).rejects.toMatchObject({ code: 'model_billing' })
    expect(part.sent).toHaveLength(4)
  })

  test('E1 a text that is too long for the model goes by its beginning', async () => {
    const part = await withModel()
    part.queue(answer(413, { message: 'input must have less than 512 tokens' }), vectors)
    expect(await embed(part, ['字'.repeat(600)])).toEqual([[1]])
    expect(part.sent.map(({ body }) => body.input[0].length)).toEqual([600, 300])
  })
})

describe('retries', () => {
  test('E4 a failing server is retried twice, visibly, after growing waits', async () => {
    const part = await withModel()
    part.queue(answer(503, ''), networkError(new Error('ECONNRESET')))
    expect((await part.ask()).text).toBe('ok')
    expect(part.notes).toEqual([expect.stringContaining('1 of 2'), expect.stringContaining('2 of 2')])
    expect(delays().map((ms) => Math.floor(Math.log2(ms / 500)))).toEqual([0, 1])
  })

  test('E6 an empty body is never a success', async () => {
    expect(await always(stream())).toMatchObject({ code: 'model_interrupted', requests: 3 })
  })

  test('E3 the wait that the server asks for is kept', async () => {
    const part = await withModel()
    part.queue(
      answer(429, '', { 'retry-after': '3' }),
      answer(429, { error: { details: [{ retryDelay: '7s' }] } }),
    )
    await part.ask()
    expect(delays()).toEqual([3000, 7000])
  })

  test('E3 a wait of an hour is not waited for', async () => {
    const inAnHour = new Date(Date.now() + 3_600_000).toUTCString()
    expect(await always(answer(429, '', { 'retry-after': inAnHour }))).toMatchObject({
      code: 'model_throttled',
      requests: 1,
    })
  })

  test('E3 Stop ends the wait', async () => {
    sleep.mockImplementation((await vi.importActual('node:timers/promises')).setTimeout)
    const part = await withModel()
    const stop = new AbortController()
    part.queue(answer(429, '', { 'retry-after': '59' }))
    const asking = part.ask({ signal: stop.signal, onProgress: () => stop.abort(new Error('stopped')) })
    await expect(asking).rejects.toThrow('stopped')
    expect(part.sent).toHaveLength(1)
  })
})

describe('the fallback model', () => {
  const down = [answer(503, ''), answer(503, ''), answer(503, '')]
  async function outcome(replies, { own = false, fallbackOwn = false, chosen = true } = {}) {
    const part = await withModel({ companyOwned: own })
    const { id } = await part.add(
      { baseUrl: 'https://other.test/v1', companyOwned: fallbackOwn },
      { name: 'spare' },
    )
    if (chosen) await part.api('models.setRoles', { fallback: id })
    part.queue(...replies)
    return part.ask().then(
      ({ model }) => [model, part.notes.at(-1)],
      ({ code }) => code,
    )
  }

  test('steps in for a model that is down, and says so', async () => {
    expect(await outcome(down)).toEqual(['spare', 'm1 is unavailable. Using spare'])
    expect((await outcome(down, { own: true, fallbackOwn: true }))[0]).toBe('spare')
  })

  test('is never less private, and never one that was not chosen', async () => {
    expect(await outcome(down, { own: true })).toBe('model_server_error')
    expect(await outcome(down, { chosen: false })).toBe('model_server_error')
  })

  test('does not hide a wrong key, or follow text that was delivered', async () => {
    expect(await outcome([refuse(401, 'no')])).toBe('model_wrong_key')
    expect(await outcome([stream(say('Part'))])).toBe('model_interrupted')
  })
})
