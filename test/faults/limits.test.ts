import { truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { bin, startProcess, tempFolder } from '../e2e/support/deskhand'
import { startApp } from '../support/app'
import * as samples from './support/samples'
import { fileOf } from './support/spoil'
import { startWindowProcess } from './support/window-process'

// The app is ended at any of these caps. Processor time, unlike the clock, is the same on a busy machine.
// Of the 2 GB, about half is address space that V8 reserves for the code of two threads.
const caps = 'ulimit -t 10; ulimit -d 2000000; export NODE_OPTIONS=--max-old-space-size=256'
const startCapped = (args, env) =>
  startProcess('sh', ['-c', `${caps}; exec "$@"`, 'sh', process.execPath, bin, ...args], env)

const json = JSON.stringify
const many = (count, make) => Array.from({ length: count }, (_, index) => make(index))
const nested = (depth, open = '[', close = ']') => open.repeat(depth) + close.repeat(depth)
/** Nine lines that stand for a billion values. */
const aliasBomb = many(9, (n) => `a${n}: &a${n} [${many(10, () => (n ? `*a${n - 1}` : 'x'))}]`).join('\n')

const zipOfZeros = (name, bytes) => zipSync({ [name]: new Uint8Array(bytes) }, { level: 1 })

function saved(name, content) {
  const path = join(tempFolder(), name)
  writeFileSync(path, content)
  return path
}

/** It takes no room on disk. */
function huge(name) {
  const path = saved(name, '')
  truncateSync(path, 3e9)
  return path
}

const flowOf = (nodes) => json({ ...samples.flow, start: Object.keys(nodes)[0], nodes })
const end = { type: 'end', message: 'Finished.' }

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
