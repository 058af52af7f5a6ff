import { once } from 'node:events'
import { createServer } from 'node:http'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { maxWaiting } from '@main/models/connection'
import { failureOf, finish, key, main, open, say, startModels, stream, withModel } from './harness'

afterEach(() => void vi.useRealTimers().unstubAllEnvs())

async function listen(handler) {
  const server = createServer(handler)
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return `http://127.0.0.1:${server.address().port}`
}

const never = ({ signal }) =>
  new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)))

/** Starts a request on a fake clock, and resolves once it has left. */
async function askOnFakeClock(part, reply, more) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  let outcome = 'waiting'
  await new Promise((left) => {
    part.queue((request) => (left(), reply(request)))
    part.ask(more).then(
      ({ text }) => (outcome = text),
      (error) => (outcome = error.code ?? error.message),
    )
  })
  return async (seconds) => {
    await vi.advanceTimersByTimeAsync(seconds * 1000)
    await new Promise(setImmediate)
    return outcome
  }
}

describe('time limits', () => {
  test.each([
    ['a hosted model', {}, 60],
    ['a local model', { provider: 'ollama' }, 300],
    ['a model with its own limit', { idleSeconds: 10 }, 10],
  ])('S10 %s may stay silent for its idle limit', async (_kind, endpoint, seconds) => {
    const reply = open(say('Part'))
    const after = await askOnFakeClock(await withModel(endpoint), reply)
    expect(await after(seconds - 1)).toBe('waiting')
    ;(await reply.opened)(say('more'))
    await after(0)
    expect(await after(seconds - 1)).toBe('waiting')
    expect(await after(2)).toBe('model_silent')
  })

  test('S10 comment lines stretch the limit, but not for ever', async () => {
    const reply = open()
    const after = await askOnFakeClock(await withModel(), reply)
    const outcomes = []
    for (let round = 0; round < 7; round++) {
      ;(await reply.opened)(': keep-alive\n\n')
      await after(0)
      outcomes.push(await after(45))
    }
    expect(outcomes.indexOf('model_silent')).toBe(6)
  })

  test('a server that answers nothing at all is given up on after 5 s', async () => {
    const part = await withModel()
    const stop = new AbortController()
    part.list = never
    const after = await askOnFakeClock(part, never, {
      signal: stop.signal,
      onProgress: (note) => stop.abort(new Error(note.en)),
    })
    expect(await after(4.9)).toBe('waiting')
    expect(await after(0.2)).toContain('Retrying')
  })

  test('a model that thinks for long before its first byte is not taken for unreachable', async () => {
    const slow = (request) =>
      new Promise((resolve) => setTimeout(resolve, 30_000)).then(() => stream(say('ok'), finish())(request))
    const part = await withModel()
    const after = await askOnFakeClock(part, slow)
    await after(0)
    expect(await after(29)).toBe('waiting')
    expect(part.sent[0].signal.aborted).toBe(false)
  })
})

test('past the limit requests wait and are told so, and past the queue they are refused', async () => {
  const part = await withModel({ concurrency: 1 })
  const client = await part.models.client(main)
  const first = open(say('ok'))
  part.queue(first)
  const running = client.complete(part.request())
  const send = await first.opened

  const stop = new AbortController()
  const withdrawn = failureOf(client.complete(part.request({ signal: stop.signal })))
  const waiting = Array.from({ length: maxWaiting - 1 }, () => client.complete(part.request()))
  await expect(client.complete(part.request())).rejects.toMatchObject({ code: 'model_busy' })
  expect(part.notes).toHaveLength(maxWaiting)
  stop.abort(new Error('stopped'))
  expect((await withdrawn).message).toBe('stopped')
  expect(part.sent).toHaveLength(1)

  send(finish())
  send.end()
  await Promise.all([running, ...waiting])
  expect(part.sent).toHaveLength(maxWaiting)
})

test('a redirect is not followed', async () => {
  const reached = []
  const elsewhere = await listen((request, response) => (reached.push(request.url), response.end()))
  const baseUrl = await listen((_, response) =>
    response.writeHead(307, { location: `${elsewhere}/v1` }).end(),
  )
  const part = await startModels({ fetch })
  await part.add({ baseUrl })
  await expect(part.ask()).rejects.toMatchObject({
    code: 'model_redirected',
    message: expect.stringContaining(elsewhere),
  })
  expect(reached).toEqual([])
})

test('S10 a socket that drops in mid-reply keeps what had arrived', async () => {
  const baseUrl = await listen((_, response) =>
    response.write(`data: ${JSON.stringify(say('Part'))}\n\n`, () => response.socket.end()),
  )
  const part = await startModels({ fetch })
  await part.add({ baseUrl })
  await expect(part.ask()).rejects.toMatchObject({ code: 'model_interrupted' })
  expect(part.delivered.text).toBe('Part')
})

test("E8 nothing from the SDK's own environment variables is sent", async () => {
  for (const name of ['ORG_ID', 'PROJECT_ID', 'API_KEY', 'ADMIN_KEY'])
    vi.stubEnv(`OPENAI_${name}`, 'from-shell')
  vi.stubEnv('OPENAI_CUSTOM_HEADERS', 'x-token: from-shell')
  const part = await withModel({ key: '' })
  await part.ask()
  expect(JSON.stringify(part.sent[0].headers)).not.toMatch(/from-shell|authorization/)
})

test('E8 a pasted key loses its invisible characters, and one that cannot be a key is refused', async () => {
  const part = await withModel({ key: ` \u200bBearer ${key}\ufeff\n` })
  await part.ask()
  expect(part.sent[0].headers.authorization).toBe(`Bearer ${key}`)
  await expect(part.add({ key: 'sk-密钥' })).rejects.toMatchObject({ code: 'bad_model_key' })
})

test('only a window warms the connection at start-up, and no tokens are spent', async () => {
  const part = await withModel()
  const command = await part.restart()
  const window = await part.restart({ hasWindow: true })
  await vi.waitFor(() => expect(window.fetched.map(({ url }) => url)).toEqual(['https://llm.test/v1/models']))
  expect([...window.sent, ...command.fetched]).toEqual([])
})

test('S9 an error in a field of its own is found wherever the stream is split', async () => {
  const line = 'error: {"code":400,"message":"the request exceeds the available context size"}\n\n'
  const part = await withModel()
  for (const at of [1, 3, 6, 20, line.length - 1]) {
    const pieces = [line.slice(0, at), line.slice(at)].map((piece) => Buffer.from(piece))
    part.queue(() => new Response(ReadableStream.from(pieces)))
    await expect(part.ask()).rejects.toMatchObject({ code: 'context_overflow' })
  }
})
