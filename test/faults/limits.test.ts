import { once } from 'node:events'
import { truncateSync } from 'node:fs'
import { request } from 'node:http'
import { Readable } from 'node:stream'
import { json as readJson } from 'node:stream/consumers'
import { zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { openDatabase } from '@main/store/open'
import { httpPaths } from '@shared/contract/transport'
import { tempFolder } from '../e2e/support/deskhand'
import { startApp } from '../support/app'
import { saved, startCapped } from './support/caps'
import * as samples from './support/samples'
import { fileOf } from './support/spoil'
import { startWindowProcess } from './support/window-process'

const json = JSON.stringify
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index))
const nested = (depth, open = '[', close = ']') => open.repeat(depth) + close.repeat(depth)
/** Nine lines that stand for a billion values. */
const aliasBomb = many(9, (n) => `a${n}: &a${n} [${many(10, () => (n ? `*a${n - 1}` : 'x'))}]`).join('\n')

const zipOfZeros = (name, bytes) => zipSync({ [name]: new Uint8Array(bytes) }, { level: 1 })

/** It takes no room on disk. */
function huge(name) {
  const path = saved(name, '')
  truncateSync(path, 3e9)
  return path
}

const flowOf = (nodes) => json({ ...samples.flow, start: Object.keys(nodes)[0], nodes })
const end = { type: 'end', message: 'Finished.' }
const casesOf = (count, ask) =>
  saved('a.json', json({ cases: many(count, (n) => ({ ...samples.cases.cases[0], name: `c${n}`, ask })) }))
const calling = (args) => ['--demo', 'call', 'search_user', json(args)]

test('a model’s arguments that are nested too deep run nothing, and the turn goes on', async () => {
  const app = await startApp()
  app.model.queue({ calls: [['search_user', `{"keyword":${nested(20_000)}}`]] })
  expect(await app.ask('Find them')).toMatchObject({ status: 'done', calls: [{ status: 'failed' }] })
})

describe.skipIf(process.platform === 'win32')('past a limit, the refusal is quick and names it', () => {
  test.each([
    ['a document of 3 GB', /50 MB/, () => ['knowledge', 'add', huge('a.txt')]],
    [
      'a document of much text',
      /5 million/,
      () => ['knowledge', 'add', saved('a.txt', 'word '.repeat(1.1e6))],
    ],
    [
      'a workbook that unpacks to 101 MB',
      /100 MB/,
      () => ['knowledge', 'add', saved('a.xlsx', zipOfZeros('a.xml', 101e6))],
    ],
    ['a client’s file of 3 GB', /5 MB/, () => ['mcp', 'import', huge('mcp.json')]],
    ['a flow of 3 GB', /100 KB/, () => ['flow', 'import', huge('a.yaml')]],
    ['cases of 3 GB', /1 MB/, () => ['eval', huge('a.yaml')]],
    ['cases of a billion aliases', /alias/, () => ['eval', saved('a.yaml', aliasBomb)]],
    ['501 cases', /<=500/, () => ['eval', casesOf(501, 'Hello')]],
    ['a case of 11 messages', /<=10 /, () => ['eval', casesOf(1, many(11, String))]],
    ['a page of 201 rows', /page_size.*200/, () => calling({ page_size: 201 })],
    ['a tool’s text past its length', /keyword.*100/, () => calling({ keyword: 'x'.repeat(101) })],
    ['a backup of 3 GB of zeros', /not a Deskhand backup/, () => ['backup', 'restore', huge('a.db')]],
  ])('%s', async (_, cause, args) => {
    const { code, stdout, stderr } = await startCapped(args(), {}).finished
    expect({ code, said: stdout + stderr }).toEqual({ code: 1, said: expect.stringMatching(cause) })
  })

  test.each([
    ['a policy of 3 GB', /1 MB/, () => huge('policy.json')],
    ['a policy nested 100,000 deep', /nested/, () => saved('policy.json', nested(100_000))],
    [
      'a policy of 70,000 keys',
      /Unrecognized key/,
      () => saved('policy.json', json(Object.fromEntries(many(70_000, (n) => [`k${n}`, 1])))),
    ],
  ])('%s', async (_, cause, path) => {
    const { code, stderr } = await startCapped(['tools'], { DESKHAND_POLICY: path() }).finished
    expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(cause) })
  })

  test.each([
    ['says so', { 'content-length': 301 * 2 ** 20 }, 0],
    ['does not say its size', {}, 301],
  ])('a request of 301 MB that %s', async (_, headers, megabytesSent) => {
    const { address, client } = await startWindowProcess({}, startCapped)
    const authorization = `Bearer ${new URLSearchParams(address.hash.slice(1)).get('token')}`
    const sending = request(new URL(httpPaths.invoke, address), {
      method: 'POST',
      headers: { ...headers, authorization },
    })
    sending.flushHeaders()
    Readable.from(Array(megabytesSent).fill(Buffer.alloc(2 ** 20))).pipe(sending, { end: false })

    const [response] = await once(sending, 'response')
    expect(response.statusCode).toBe(413)
    expect((await readJson(response)).problem.message.en).toContain('300 MB')
    sending.destroy()
    expect(await client('conversation.list', {})).toEqual([])
  })

  test('an export of 100,001 audit rows', async () => {
    const home = tempFolder()
    const db = await openDatabase(home)
    await db.script(
      `WITH RECURSIVE rows (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM rows WHERE n <= 100000)
       INSERT INTO audit SELECT n, 'local', '{}', '' FROM rows`,
    )
    await db.close()
    const { client } = await startWindowProcess({ DESKHAND_HOME: home }, startCapped)
    await expect(client('audit.export', { language: 'en' })).rejects.toThrow(/100001 rows.*at most 100000/)
  })

  test('a flow’s list of 201 items', async () => {
    const { client } = await startWindowProcess({}, startCapped)
    const each = { type: 'tool', tool: 'get_current_time', each: `(${many(201, () => 1)})`, next: 'end' }
    const { key } = await client('flow.save', { source: flowOf({ each, end }) })
    const { id: conversationId } = await client('conversation.create', {})
    await client('flow.start', { conversationId, key, text: 'Go', language: 'en' })
    expect(await client('turn.outcome', { conversationId })).toMatchObject({
      turn: { status: 'failed', problem: { message: { en: expect.stringContaining('at most 200') } } },
      calls: [],
    })
  })

  const review = (kind, ...files) => ['library.review', { kind, files }]
  const servers = (text) => ['mcp.previewImport', { source: { text } }]
  const flow = (source) => ['flow.save', { source }]
  const send = (more) => ['turn.send', { conversationId: 'any', text: 'Hello', ...more }]
  const header = (line) => fileOf('SKILL.md', `---\nname: a\ndescription: b\n${line}\n---\nText`)

  test('whatever the window sends', async () => {
    const { client } = await startWindowProcess({}, startCapped)
    for (const [name, cause, [route, input]] of [
      ['a long message', /200000/, send({ text: 'x'.repeat(200_001) })],
      [
        '21 attachments',
        /20/,
        send({ attachments: many(21, () => ({ kind: 'text', name: 'a', text: '' })) }),
      ],
      [
        'deep arguments',
        /nested/,
        ['turn.call', { conversationId: 'any', tool: 'a', arguments: { a: JSON.parse(nested(65)) } }],
      ],
      ['a large pack', /10 MB/, review('pack', fileOf('a.json', ' '.repeat(10_000_001)))],
      ['a deep pack', /nested/, review('pack', fileOf('a.json', nested(100_000)))],
      [
        'a zip that unpacks to 11 MB',
        /10 MB/,
        review('skill', fileOf('a.zip', zipOfZeros('SKILL.md', 11e6))),
      ],
      ['a long skill', /100000/, review('skill', fileOf('SKILL.md', samples.skill + 'x'.repeat(100_001)))],
      [
        'a skill’s long name',
        /64/,
        review('skill', fileOf('SKILL.md', samples.skill.replace('leave-rules', 'a'.repeat(65)))),
      ],
      [
        'a skill’s long description',
        /1024/,
        review('skill', fileOf('SKILL.md', samples.skill.replace('When', 'x'.repeat(1025)))),
      ],
      [
        'a skill’s long file',
        /100000/,
        review('skill', fileOf('a/SKILL.md', samples.skill), fileOf('a/b.md', 'x'.repeat(100_001))),
      ],
      ['a long attachment', /200000/, ['attachment.read', { file: fileOf('a.txt', 'x'.repeat(200_001)) }]],
      [
        '101 files',
        /100/,
        review('skill', fileOf('a/SKILL.md', samples.skill), ...many(101, (n) => fileOf(`a/${n}.md`, 'x'))),
      ],
      ['a skill of a billion aliases', /YAML/, review('skill', header(aliasBomb))],
      ['a deep skill', /YAML/, review('skill', header(`a: ${nested(20_000)}`))],
      [
        '201 servers',
        /200/,
        servers(json({ mcpServers: Object.fromEntries(many(201, (n) => [`s${n}`, { command: 'x' }])) })),
      ],
      ['deep servers', /nested/, servers(nested(100_000))],
      ['101 nodes', /100/, flow(flowOf(Object.fromEntries(many(101, (n) => [`n${n}`, end]))))],
      [
        'a long expression',
        /500/,
        flow(flowOf({ a: { type: 'rule', set: { b: '1+'.repeat(300) + '1' }, next: 'end' }, end })),
      ],
      ['a flow of a billion aliases', /alias/, flow(aliasBomb)],
      ['a deep flow', /YAML/, flow(nested(40_000))],
      ['a deep OpenAPI document', /./, ['operation.candidates', { file: fileOf('a.json', nested(100_000)) }]],
      ['deep HTML', /./, ['attachment.read', { file: fileOf('a.html', nested(20_000, '<div>', '</div>')) }]],
      [
        '501 verdicts',
        /500/,
        ['approval.decide', { verdicts: many(501, () => ({ id: 'a', revision: 1, verdict: 'approve' })) }],
      ],
    ]) {
      const refusal = await client(route, input).then(
        () => null,
        (error) => error,
      )
      expect.soft(refusal, name).toMatchObject({
        code: expect.not.stringMatching('unexpected'),
        message: expect.stringMatching(cause),
      })
    }
  })
})
