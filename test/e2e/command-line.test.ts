import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { startModelServer } from '../support/model-server'
import { notice, startBackOffice } from './support/back-office'
import { bin, deskhand, startDeskhand, startProcess, tempFolder } from './support/deskhand'

const createNotice = ['call', 'create_notice', JSON.stringify(notice), '--json']
const askForNotice = ['ask', '发个公告', '--use', 'tool:create_notice']

async function office(...replies) {
  const [backOffice, model] = await Promise.all([startBackOffice(), startModelServer(...replies)])
  onTestFinished(model.close)
  const env = { DESKHAND_HOME: tempFolder(), ...backOffice.env, ...model.env }
  return { ...backOffice, model, env, run: (...args) => deskhand(args, env) }
}

describe('what a script reads', () => {
  test('call answers with one object', async () => {
    const { code, json } = await deskhand(['call', 'search_user', '{"keyword":"admin"}', '--demo', '--json'])
    expect(json).toEqual({
      conversationId: expect.any(String),
      status: 'done',
      answer: expect.stringContaining('admin'),
      approvals: [],
      usage: { inputTokens: 0, outputTokens: 0 },
      error: null,
    })
    expect(code).toBe(0)
  })

  test.each([
    [['frobnicate'], "unknown command 'frobnicate'"],
    [['ask'], 'text'],
    [['ask', ' '], 'empty'],
    [['ask', 'hello', '--use', 'search_user'], 'TYPE:KEY'],
    [['call', 'search_user', '{keyword:admin}'], 'double quotes'],
    [['call', 'search_user', '[]'], 'JSON object'],
    [['tools', '--verbose'], '--verbose'],
  ])('%j is wrong usage', async (args, cause) => {
    const { code, json, stderr } = await deskhand([...args, '--json'])
    expect([code, json.status]).toEqual([2, 'failed'])
    expect(json.error).toContain(cause)
    expect(stderr).toContain(cause)
  })

  test.each([
    [['call', 'no_such_tool', '--demo'], /no_such_tool/],
    [['call', 'get_user', '{}', '--demo'], /user_id/],
    [['approve', 'no-such-id', '--demo'], /no|not/i],
    [['ask', 'hello'], /model/],
  ])('%j fails with its cause', async (args, cause) => {
    const { code, json } = await deskhand([...args, '--json'])
    expect([code, json.status]).toEqual([1, 'failed'])
    expect(json.error).toMatch(cause)
  })

  test.each([[['tools']], [['--browser', '--no-open']]])(
    '%j names a data folder that cannot be written',
    async (args) => {
      const file = join(tempFolder(), 'file')
      writeFileSync(file, '')
      const { code, stderr } = await deskhand(args, { DESKHAND_HOME: join(file, 'home') })
      expect(stderr).toMatch(/data folder cannot be written at .*file.home.*DESKHAND_HOME/)
      expect(code).toBe(1)
    },
  )

  test('tools gives each hidden tool a reason, and names an unknown resource', async () => {
    const uses = ['--use', 'tool:search_user', '--use', 'expert:nobody']
    const { code, json, stderr } = await deskhand(['tools', '--demo', '--json', ...uses])
    expect(json).toContainEqual({ name: 'search_user', source: 'builtin', visible: true, reason: null })
    expect(json).toContainEqual({
      name: 'delete_user',
      source: 'builtin',
      visible: false,
      reason: expect.any(String),
    })
    expect(stderr).toContain('expert:nobody')
    expect(stderr).not.toContain('search_user')
    expect(code).toBe(0)
  })

  test('a dry run lists the calls and runs none', async () => {
    const { run, notices } = await office({ calls: [['create_notice', notice]] })
    const { code, json } = await run(...askForNotice, '--dry-run', '--json')
    expect(json).toMatchObject({
      status: 'done',
      approvals: [],
      calls: [{ tool: 'create_notice', arguments: notice }],
    })
    expect([code, notices.received]).toEqual([0, 0])
  })

  test('a conversation goes on, and what a model says cannot steer the terminal', async () => {
    const { run, model } = await office('First.', 'Second\x1b[2J.')
    const { conversationId } = (await run('ask', 'one', '--json')).json
    const { stdout } = await run('ask', 'two', '--conversation', conversationId, '--use', 'tool:get_user')
    expect(stdout).toBe('Second\\u001b[2J.\n')
    expect(JSON.stringify(model.requests[1].messages)).toContain('First.')
    expect(model.offered()).toContain('get_user')
  })

  test('Ctrl-C stops the turn, and the conversation can go on', async () => {
    const { run, model, env } = await office({ text: 'Thinking', hang: true }, 'Again.')
    const asking = startDeskhand(['ask', 'one', '--json'], env)
    await expect.poll(() => model.requests.length, { timeout: 30_000 }).toBe(1)
    asking.child.kill('SIGINT')
    const { code, json } = await asking.finished
    expect([code, json.status, json.error]).toEqual([1, 'failed', 'Stopped.'])
    expect((await run('ask', 'two', '--conversation', json.conversationId)).stdout).toBe('Again.\n')
  })
})

describe('approvals', () => {
  test('one outlives its process, runs once, and the turn goes on', async () => {
    const { run, notices } = await office({ calls: [['create_notice', notice]] }, 'Published.')
    const asked = await run(...askForNotice, '--json')
    expect(asked.json).toMatchObject({
      status: 'awaiting_approval',
      approvals: [{ tool: 'create_notice', arguments: notice }],
    })
    expect([asked.code, notices.received]).toEqual([3, 0])

    const approved = await run('approve', asked.json.approvals[0].id, '--json')
    expect(approved.json).toMatchObject({
      status: 'done',
      answer: 'Published.',
      approvals: [],
      usage: { inputTokens: 200 },
    })
    const again = await run('approve', asked.json.approvals[0].id, '--json')
    expect([approved.code, again.code, notices.received]).toEqual([0, 1, 1])
  })

  test('the preview says how to decide, and a reason for rejecting reaches the model', async () => {
    const { run, model, notices } = await office({ calls: [['create_notice', notice]] }, 'Left it.')
    const { stdout } = await run(...askForNotice)
    expect(stdout).toContain(notice.notice_content)
    const rejected = await run('reject', /deskhand reject (\S+)/.exec(stdout)[1], '--reason', 'wrong day')
    expect([rejected.code, rejected.stdout, notices.received]).toEqual([0, 'Left it.\n', 0])
    expect(model.results()[0]).toContain('wrong day')
  })

  test('approved from four processes at once, it runs once', async () => {
    const { run, notices } = await office()
    const [{ id }] = (await run(...createNotice)).json.approvals
    const attempts = await Promise.all([1, 2, 3, 4].map(() => run('approve', id, '--json')))
    expect(attempts.map(({ json }) => json.status).sort()).toEqual(['done', 'failed', 'failed', 'failed'])
    expect(notices.received).toBe(1)
  })

  test('killed during the call, its outcome is unknown and it is never repeated', async () => {
    const { run, notices, env } = await office()
    const [{ id }] = (await run(...createNotice)).json.approvals
    notices.answer = 'hold'
    const approving = startDeskhand(['approve', id], env)
    await expect.poll(() => notices.received, { timeout: 30_000 }).toBe(1)
    approving.child.kill('SIGKILL')
    await approving.finished

    const { code, json } = await run('approve', id, '--json')
    expect(json.error).toMatch(/unknown|not known/i)
    expect([code, notices.received]).toEqual([1, 1])
  })

  test('a new password is shown once, outside the JSON', async () => {
    const env = { DESKHAND_HOME: tempFolder() }
    const user = '{"user_name":"newcomer","nick_name":"新同事"}'
    const [{ id }] = (await deskhand(['call', 'create_user', user, '--demo', '--json'], env)).json.approvals
    const { stdout, stderr } = await deskhand(['approve', id, '--demo', '--json'], env)
    const [, password] = /^Password for newcomer, shown only this once: (\S{8,})\n$/.exec(stderr)
    expect(stdout).not.toContain(password)
  })

  // `script` from util-linux gives the command a terminal.
  test.runIf(process.platform === 'linux').each([
    ['y', 'y\r', 0, 1],
    ['Enter', '\r', 3, 0],
    ['Ctrl-C', '\x03', 3, 0],
  ])('on a terminal it asks, and takes %s', async (_, keys, code, published) => {
    const { env, notices } = await office({ calls: [['create_notice', notice]] }, 'Published at last.')
    const command = `"$NODE" "$BIN" ${askForNotice.join(' ')}`
    const terminal = startProcess('script', ['-qec', command, '/dev/null'], {
      ...env,
      NODE: process.execPath,
      BIN: bin,
    })
    await terminal.printed(/机房停电[^]*Approve\?/)
    terminal.child.stdin.write(keys)
    const ended = await terminal.finished
    expect([ended.code, notices.received]).toEqual([code, published])
    expect(ended.stdout.split('Published at last.')).toHaveLength(published + 1)
  })
})
