import { describe, expect, test } from 'vitest'
import { startApp } from '../support/app'
import { notice, startWithBackend } from '../support/company'

describe('2. One gate', () => {
  test('a tool outside the resource set is refused to a model and to a slash command alike', async () => {
    const { app, wire } = await startWithBackend()
    app.model.queue({ calls: [['search_user']] })
    const byModel = await app.ask('Go', { resources: [] })
    const byCommand = await app.call('search_user', {}, { resources: [] })

    expect([byModel, byCommand].map(({ calls }) => calls[0].problem.code)).toEqual([
      'not_in_set',
      'not_in_set',
    ])
    expect(wire.sent.filter(({ url }) => url.includes('/system/user/list'))).toEqual([])
  })

  test('a read asks if a rule says so, and the person’s allow does not widen the policy', async () => {
    const app = await startApp({ policy: { deniedTools: ['search_dept'] } })
    await app.api('rule.set', { pattern: 'search_user', decision: 'ask' })
    await app.api('rule.set', { pattern: 'search_dept', decision: 'allow' })
    expect((await app.call('search_user')).status).toBe('awaiting_approval')
    expect((await app.call('search_dept')).turn.problem.code).toBe('denied')
  })

  test('the checks run again at approval', async () => {
    const { app, writes } = await startWithBackend()
    const { pending } = await app.call('create_notice', notice)
    await app.api('rule.set', { pattern: 'create_*', decision: 'deny' })
    expect((await app.approve(pending)).calls[0].problem.code).toBe('denied')
    expect(writes()).toEqual([])
  })
})

describe('3. Every backend write asks', () => {
  test('whatever the rules say, and with no “always allow”', async () => {
    const { app, writes } = await startWithBackend()
    await app.api('rule.set', { pattern: '*', decision: 'allow' })
    await expect(app.api('rule.set', { pattern: 'create_notice', decision: 'allow' })).rejects.toMatchObject({
      code: 'write_always_asks',
    })

    const tools = await app.api('tool.list', {})
    expect(new Set(tools.filter(({ effect }) => effect === 'write').map(({ decision }) => decision))).toEqual(
      new Set(['ask']),
    )
    const { pending } = await app.call('create_notice', notice)
    expect((await app.approve(pending, { always: true })).rows[0].problem.code).toBe('always_asks')
    expect(writes()).toEqual([])
  })

  test('no tool that is marked as a read sends anything but GET', async () => {
    const { app, wire, server } = await startWithBackend()
    const reads = (await app.api('tool.list', {})).filter(({ effect }) => effect === 'read')
    wire.sent.length = 0
    for (const { name, schema } of reads)
      await app.call(name, Object.fromEntries((schema.required ?? []).map((key) => [key, '1'])))
    expect(
      new Set(wire.sent.filter(({ url }) => url.startsWith(server.url)).map(({ method }) => method)),
    ).toEqual(new Set(['GET']))
  })
})

describe('5. No all-purpose tools', () => {
  test('none is built in, by its name or by what it takes', async () => {
    const tools = await (await startApp()).api('tool.list', {})
    expect(tools.length).toBeGreaterThanOrEqual(24)
    expect(
      tools
        .map(({ name }) => name)
        .filter((name) => /(^|_)(shell|exec|files?|sql|http|web|fetch)(_|$)/.test(name)),
    ).toEqual([])
    const taken = tools.flatMap(({ schema }) => Object.keys(schema.properties ?? {}))
    expect(taken.filter((name) => /^(command|path|url|sql|method|script)$/.test(name))).toEqual([])
  })
})
