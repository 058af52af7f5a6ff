import { expect, test } from 'vitest'
import { agentDefaults } from '@shared/agent'
import { verbatim } from '@shared/phrase'
import { insertToolName } from '@main/store/mcp-servers'
import { startApp } from '../../../support/app'
import { withDatabase } from '../../audit/support'

async function withImportedList() {
  const app = await startApp({ model: null })
  const { draft } = (await app.api('operation.candidates', {})).find(({ path }) => path.endsWith('/list'))
  await app.api('operation.save', { operations: [{ ...draft, effect: 'read' }] })
  return { app, name: draft.name }
}

test('an imported read asks at the gate, and then answers with a table', async () => {
  const { app, name } = await withImportedList()
  const { pending } = await app.call(name, { pageSize: 2 })
  expect(pending).toMatchObject([{ approval: { canAlwaysAllow: true } }])
  const { calls } = await app.approve(pending)
  expect(calls[0].result.blocks[0].rows).toHaveLength(2)
})

test('in a pack it reaches a colleague as a write that cannot be always allowed', async () => {
  const { app, name } = await withImportedList()
  const pack = {
    key: 'samples',
    name: verbatim('样例'),
    description: verbatim('样例'),
    resources: [`tool:${name}`],
    starters: [],
  }
  await app.api('pack.save', { pack, isNew: true })
  const file = await app.api('pack.export', pack)

  const colleague = await startApp({ model: null })
  await colleague.api('library.import', { kind: 'pack', files: [file] })
  expect(await colleague.api('operation.list', {})).toMatchObject([{ reviewed: false, suits: true }])
  expect((await colleague.call(name)).pending).toMatchObject([{ approval: { canAlwaysAllow: false } }])
})

test('a pack carries the operations that its expert names by a pattern', async () => {
  const { app, name } = await withImportedList()
  const naming = { name: verbatim('样例'), description: verbatim('样例') }
  await app.api('agent.save', {
    agent: { ...agentDefaults, ...naming, key: 'lister', prompt: 'List.', tools: ['list_demo_*'] },
  })
  await app.api('pack.save', {
    pack: { ...naming, key: 'samples', resources: ['expert:lister'], starters: [] },
  })
  const { base64 } = await app.api('pack.export', { key: 'samples' })
  expect(JSON.parse(Buffer.from(base64, 'base64').toString()).operations).toMatchObject([
    { operation: { name } },
  ])
})

test('an operation cannot take the name of an MCP server’s tool, which it would hide', async () => {
  const app = await startApp({ model: null })
  const findDraft = async () =>
    (await app.api('operation.candidates', {})).find(({ path }) => path.endsWith('/list')).draft
  const draft = await findDraft()
  await withDatabase(app.dataFolder, (db) =>
    insertToolName(db, { name: draft.name, server: 'crm', original: draft.name }),
  )

  await expect(app.api('operation.save', { operations: [draft] })).rejects.toMatchObject({
    code: 'name_taken',
  })
  expect((await findDraft()).name).toBe(`${draft.name}_2`)
})
