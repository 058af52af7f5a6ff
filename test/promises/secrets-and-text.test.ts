import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { startApp } from '../support/app'
import { notice, startWithBackend } from '../support/company'

function bytesOnDisk(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  )
  return files.map((file) => readFileSync(join(file.parentPath, file.name), 'latin1')).join('')
}

describe('7. Secrets', () => {
  test('the token, the key and passwords reach neither the disk, the model nor the window', async () => {
    const { app, server, wire } = await startWithBackend()
    const key = app.model.env.OPENAI_API_KEY
    app.model.queue({
      calls: [['create_user', { user_name: 'new.hire', nick_name: '新同事' }], ['get_current_user']],
    })
    const { pending, conversationId } = await app.ask('Create an account')
    await app.approve(pending)
    app.model.queue({ status: 401, body: { error: { message: `Incorrect API key: ${key}` } } })
    await app.ask(`My key is ${key}`, { conversationId })

    const shown = app.events.filter(({ type }) => type === 'password')
    expect(shown).toMatchObject([{ userName: 'new.hire' }])
    const token = wire.sent
      .findLast(({ url }) => url.startsWith(`${server.url}/system`))
      .headers.get('authorization')
      .slice(7)
    const everywhere = JSON.stringify([
      bytesOnDisk(app.dataFolder),
      app.model.requests.map(({ headers: _headers, ...body }) => body),
      app.events.filter(({ type }) => type !== 'password'),
      await app.api('conversation.open', { id: conversationId }),
      await app.api('account.state', {}),
    ])
    for (const secret of [token, key, 'admin123', shown[0].password]) expect(everywhere).not.toContain(secret)

    const sentTo = (secret) =>
      wire.sent
        .filter(({ headers }) => headers.get('authorization')?.includes(secret))
        .map(({ url }) => new URL(url).origin)
    expect(new Set(sentTo(token))).toEqual(new Set([new URL(server.url).origin]))
    expect(new Set(sentTo(key))).toEqual(new Set([new URL(app.model.url).origin]))
    await expect(
      app.signIn(server, { userName: 'new.hire', password: shown[0].password }),
    ).resolves.toMatchObject({ signedIn: true })
  })

  test('a key that is pasted into the very first message does not reach the model', async () => {
    const app = await startApp()
    await app.ask(`My key is ${app.model.env.OPENAI_API_KEY}`)
    expect(app.model.requests[0].messages.at(-1).content).toMatch(/^My key is \[redacted\]/)
  })

  test('a secret in an attachment, a reply, arguments, a record’s preview or a reason is not stored', async () => {
    const { app, server, wire } = await startWithBackend()
    const secret = 'invented-secret-4711'
    const holding = { ...notice, notice_content: `Use ${secret}` }
    app.secrets.conceal(secret)

    app.model.queue({ text: `It is ${secret}`, calls: [['create_notice', holding]] })
    const attachments = [{ kind: 'text', name: 'keys.txt', text: `KEY=${secret}` }]
    const [{ id, revision }] = (await app.ask('Read this', { attachments })).pending
    await app.reject(await app.api('approval.edit', { id, revision, arguments: holding }), `Not ${secret}`)
    await app.call('create_notice', holding)

    wire.intercept = async ({ url }, forward) =>
      url === `${server.url}/system/notice/7`
        ? Response.json({ code: 200, data: { noticeId: '7', noticeTitle: 'Keys', remark: secret } })
        : forward()
    const deletion = await app.call('delete_notice', { notice_id: '7' })
    expect((await app.approve(deletion.pending)).rows[0].problem).toBeNull()

    expect(bytesOnDisk(app.dataFolder).includes(secret)).toBe(false)
    expect(JSON.stringify(app.model.requests)).not.toContain(secret)
  })

  test('with no keychain the app says so', async () => {
    expect((await (await startApp()).api('app.about', {})).secrets).toBe('memory')
  })
})

// What the window renders is tested in a browser, under test/e2e.
describe('8. Text stays text', () => {
  test('markup from a model is stored in a notice as text', async () => {
    const { app, writes } = await startWithBackend()
    const { pending } = await app.call('create_notice', {
      ...notice,
      notice_content: '<img src=x onerror=alert(1)> & more',
    })
    await app.approve(pending)
    expect(JSON.parse(writes()[0].body).noticeContent).toBe(
      '<p>&lt;img src=x onerror=alert(1)&gt; &amp; more</p>',
    )
  })

  test('an id cannot leave its place in a path, nor a keyword its place in a query', async () => {
    const { app, wire } = await startWithBackend()
    expect((await app.call('get_user', { user_id: '../role/1' })).turn.problem.code).toBe('bad_arguments')
    await app.call('search_notice', { keyword: 'a&pageSize=9#' })
    expect(new URL(wire.sent.at(-1).url).searchParams.get('noticeTitle')).toBe('a&pageSize=9#')
  })

  test.each(['file:///etc/passwd', 'smb://share/x', 'javascript:alert(1)', 'calc.exe'])(
    'U4: %s is not opened',
    async (url) => {
      const app = await startApp()
      await expect(app.api('app.openLink', { url })).rejects.toMatchObject({ code: 'unsafe_link' })
      await app.api('app.openLink', { url: 'https://example.com/a' })
      expect(app.opened).toEqual(['https://example.com/a'])
    },
  )
})
