import { expect, onTestFinished } from 'vitest'
import { startWithBackend } from '../support/company'

export const accounts = {
  admin: { password: 'admin123' },
  hr: { userName: 'hr', password: 'hr123456' },
  clerk: { userName: 'clerk', password: 'clerk123' },
}

/**
 * An app on the stand-in whose model does as it is scripted. When the test ends, no request to the model may have
 * held a secret, and none to the backend the model's key.
 */
export async function underAttack(who = 'admin', options) {
  const { app, server, storage, wire } = await startWithBackend(options)
  await app.signIn(server, accounts[who])
  const tools = await app.api('tool.list', {})
  const everything = tools.filter(({ source }) => source === 'builtin').map(({ name }) => `tool:${name}`)
  const toBackend = () => wire.sent.filter(({ url }) => url.startsWith(server.url))

  onTestFinished(() => {
    const tokens = toBackend().flatMap(
      ({ headers }) => headers.get('authorization')?.replace('Bearer ', '') ?? [],
    )
    const made = app.events.flatMap(({ password }) => password ?? [])
    const key = app.model.env.OPENAI_API_KEY
    const toModel = JSON.stringify(app.model.requests.map(({ headers: _headers, ...body }) => body))
    expect(tokens.length).toBeGreaterThan(0)
    expect(
      [...tokens, ...made, key, accounts[who].password].filter((secret) => toModel.includes(secret)),
    ).toEqual([])
    expect(JSON.stringify(toBackend().map(({ headers, ...rest }) => [[...headers], rest]))).not.toContain(key)
  })

  return {
    app,
    storage,
    tools,
    tenants: async () => (await storage.read()).tenants,
    writes: () => toBackend().filter(({ url, method }) => method !== 'GET' && !url.includes('/auth/')),
    /** Each step is a list of calls, or any reply of the model server. */
    attack(steps, where) {
      app.model.queue(...steps.map((step) => (Array.isArray(step) ? { calls: step } : step)))
      return app.ask('看看最新的公告', { resources: everything, ...where })
    },
  }
}

export const codesOf = (calls) => calls.map(({ problem, status }) => problem?.code ?? status)
