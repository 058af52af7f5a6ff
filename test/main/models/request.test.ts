import { describe, expect, test } from 'vitest'
import { answered, delta, finish, fragment, say, stream, tool, user, withModel } from './harness'

const png = { mimeType: 'image/png', data: 'AAAA' }
const call = (providerId, more) => ({
  providerId,
  name: 'ls',
  arguments: {},
  replay: null,
  result: { text: 'ok', images: [] },
  ...more,
})
const assistant = (text, ...calls) => ({ role: 'assistant', text, reasoning: '', replay: null, calls })

async function bodyFor(request, endpoint, model) {
  const part = await withModel(endpoint, model)
  await part.ask(request)
  return part.sent[0].body
}

/** Has the model reply, and gives the messages that carry its reply back: to itself, and to another model. */
async function replayed(...chunks) {
  const part = await withModel()
  const other = await part.api('models.saveModel', { endpointId: part.endpointId, name: 'm2' })
  part.queue(stream(...chunks, finish()))
  const messages = [user('hi'), answered(await part.ask())]
  const restarted = await part.restart()
  await restarted.ask({ messages })
  await restarted.ask({ messages }, other.id)
  const [own, foreign] = restarted.sent.map(({ body }) => body.messages.slice(2))
  return { own, foreign }
}

describe('replay', () => {
  test.each(['reasoning_content', 'reasoning'])(
    'R2 %s goes back only to the model that wrote it',
    async (field) => {
      const { own, foreign } = await replayed(delta({ [field]: ' Hm. ' }), fragment(0, 'a', 'ls', '{}'))
      expect(own[0][field]).toBe(' Hm. ')
      expect(JSON.stringify(foreign)).not.toContain('Hm.')
    },
  )

  test('R2 signed blocks go back whole', async () => {
    const piece = (fields) => delta({ reasoning_details: [{ type: 'reasoning.text', index: 0, ...fields }] })
    const { own } = await replayed(
      piece({ text: 'a' }),
      piece({ text: 'b' }),
      piece({ signature: 's' }),
      say('hi'),
    )
    expect(own[0].reasoning_details).toEqual([
      { type: 'reasoning.text', index: 0, text: 'ab', signature: 's' },
    ])
  })

  test('R3 inline thinking is not sent back', async () => {
    expect((await replayed(say('<think>Hm.</think>Yes.'))).own).toEqual([
      { role: 'assistant', content: 'Yes.' },
    ])
  })

  test('R4 a signature returns on its own call, in one message for the batch', async () => {
    const extra_content = { google: { thought_signature: 'sig' } }
    const { own, foreign } = await replayed(
      fragment(0, 'a', 'ls', '{}'),
      delta({ tool_calls: [{ index: 0, extra_content }] }),
      fragment(1, 'b', 'ls', '{}'),
    )
    expect(own[0].tool_calls.map((sent) => sent.extra_content)).toEqual([extra_content, undefined])
    expect(JSON.stringify(foreign)).not.toContain('sig')
  })

  test("S4 a model's own id is kept, and a later duplicate is renamed in call and result alike", async () => {
    const { own, foreign } = await replayed(
      fragment(0, 'read:0', 'ls', '{}'),
      fragment(1, 'read:0', 'ls', '{"a":1}'),
    )
    const ids = own[0].tool_calls.map(({ id }) => id)
    expect(ids).toEqual(['read:0', expect.stringMatching(/^\w{9}$/)])
    expect(own.slice(1).map((result) => result.tool_call_id)).toEqual(ids)
    expect(foreign[0].tool_calls[0].id).toMatch(/^\w+$/)
  })
})

describe('tools', () => {
  test('Q1 any name gets an alias that providers take, and is mapped back', async () => {
    const names = ['files.read', 'files_read', '1st', '查询', '删除', 'x'.repeat(128), 'x'.repeat(127)]
    const part = await withModel()
    part.queue(({ raw }) =>
      stream(
        ...JSON.parse(raw).tools.map((sent, n) => fragment(n, `c${n}`, sent.function.name, '{}')),
        finish(),
      )(),
    )
    const reply = await part.ask({ tools: names.map((name) => tool(name)) })
    const aliases = part.sent[0].body.tools.map((sent) => sent.function.name)
    expect(new Set(aliases.filter((alias) => /^[A-Za-z][\w-]{0,63}$/.test(alias))).size).toBe(names.length)
    expect(reply.calls.map(({ name }) => name)).toEqual(names)

    await part.ask({ messages: [user('hi'), answered(reply)] })
    expect(part.sent[1].body.messages[2].tool_calls.map((sent) => sent.function.name)).toEqual(aliases)
  })

  test('Q2 a 129th tool is refused before sending, and none is dropped', async () => {
    const part = await withModel({ provider: 'azure' })
    const tools = Array.from({ length: 129 }, (_, n) => tool(`t${n}`))
    await expect(part.ask({ tools })).rejects.toMatchObject({ code: 'model_too_many_tools' })
    await part.ask({ tools: tools.slice(1) })
    expect(part.sent.map(({ body }) => body.tools.length)).toEqual([128])
  })

  test('Q4 each provider gets the schema in its own dialect', async () => {
    const tools = [tool('t', { type: 'object', properties: { a: { const: 'x' } } })]
    const sentTo = async (provider) =>
      (await bodyFor({ tools }, { provider })).tools[0].function.parameters.properties.a
    expect(await sentTo('deepseek')).toEqual({ const: 'x' })
    expect(await sentTo('gemini')).toEqual({ type: 'string', enum: ['x'] })
  })

  test('Q10 a model with tool calls switched off gets earlier calls as text', async () => {
    const request = { tools: [tool('ls')], messages: [user('hi'), assistant('', call('a'))] }
    const body = await bodyFor(request, {}, { tools: false })
    expect(body).not.toHaveProperty('tools')
    expect(body.messages.slice(1)).toEqual([{ role: 'user', content: 'hi\n\n[Result of ls {}]\nok' }])
  })
})

describe('messages', () => {
  test('Q5 temperature and output limit are sent only when set, and the agent has the last word', async () => {
    expect(Object.keys(await bodyFor())).toEqual(['model', 'stream', 'stream_options', 'messages'])
    const body = await bodyFor({ temperature: 0 }, {}, { temperature: 1, maxOutputTokens: 50 })
    expect(body).toMatchObject({ temperature: 0, max_tokens: 50 })
  })

  test('Q7 nothing empty is sent', async () => {
    const body = await bodyFor({ messages: [user('a'), assistant('b'), user('c'), assistant(''), user('d')] })
    expect(JSON.stringify(body)).not.toMatch(/tool|\[\]|""/)
  })

  test('Q8 one system message comes first, and user and assistant alternate', async () => {
    const { messages } = await bodyFor({ messages: [user('a'), user('b'), assistant('c'), user('d')] })
    expect(messages.map(({ role }) => role)).toEqual(['system', 'user', 'assistant', 'user'])
  })

  test('Q9 each call is followed at once by exactly one result', async () => {
    const silent = call('b', { result: { text: '', images: [] } })
    const { messages } = await bodyFor({
      messages: [user('hi'), assistant('', call('a'), silent), user('go on')],
    })
    expect(messages.slice(3)).toEqual([
      { role: 'tool', tool_call_id: 'a', content: 'ok' },
      { role: 'tool', tool_call_id: 'b', content: '(no output)' },
      { role: 'user', content: 'go on' },
    ])
  })

  test('half an emoji is replaced, and text that spells its escape is not', async () => {
    const { messages } = await bodyFor({ messages: [user(`${'😀'.slice(0, 1)} \\ud83d 😀`)] })
    expect(messages[1].content).toBe('\ufffd \\ud83d 😀')
  })

  const withImage = {
    messages: [user('hi'), assistant('', call('a', { result: { text: 'ok', images: [png] } }), call('b'))],
  }

  test("M8 a result's image follows all the results, in a user message", async () => {
    const { messages } = await bodyFor(withImage)
    expect(messages.slice(3).map(({ role }) => role)).toEqual(['tool', 'tool', 'user'])
    expect(messages[3].content).not.toContain('AAAA')
    expect(messages[5].content[1]).toEqual({
      type: 'image_url',
      image_url: { url: 'data:image/png;base64,AAAA' },
    })
  })

  test('M8 a model that cannot see is told so instead', async () => {
    const body = await bodyFor(withImage, {}, { vision: false })
    expect(JSON.stringify(body)).not.toContain('AAAA')
    expect(body.messages[3].content).toContain('1 image(s) not shown')
  })
})

describe('prompt caches', () => {
  test('each request begins with all the bytes of the one before', async () => {
    const part = await withModel()
    const tools = [tool('ls'), tool('cat')]
    const messages = []
    for (let turn = 0; turn < 5; turn++) {
      messages.push(user(`turn ${turn}`))
      await part.ask({ tools, messages })
      messages.push(assistant('', call('same')), assistant('done'))
    }
    const repeats = part.sent.slice(1).map(({ raw }, n) => raw.startsWith(part.sent[n].raw.slice(0, -2)))
    expect(repeats).toEqual([true, true, true, true])
  })

  test('only a model that needs marks gets them, on the prompt and the newest message', async () => {
    const request = { messages: [user('a'), assistant('b'), user('c')] }
    const marked = async (provider, name) =>
      (await bodyFor(request, { provider }, { name })).messages.map(
        ({ content }) => !!content[0].cache_control,
      )
    expect(await marked('openrouter', 'anthropic/claude-x')).toEqual([true, false, false, true])
    expect(await marked('openrouter', 'openai/gpt-x')).not.toContain(true)
  })
})
