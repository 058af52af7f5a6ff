import { strFromU8, unzipSync } from 'fflate'
import { readSheet } from 'read-excel-file/node'
import { expect, it } from 'vitest'
import { contract } from '@shared/contract'
import { phrase } from '@shared/phrase'
import { startApp } from '../../support/app'

const bytesOf = (file) => Buffer.from(file.base64, 'base64')

it('keeps ids and other text as text, in the chosen language', async () => {
  const app = await startApp()
  const texts = ['2140212600624427009', '007', '=1+1', '@SUM(A1)', '-2+3', '1/2', '<b>&amp;', '张伟😀']
  const table = {
    kind: 'table',
    columns: [
      { key: 'text', label: phrase('编号', 'Id'), internal: true },
      { key: 'status', label: phrase('状态', 'Status') },
      { key: 'count', label: phrase('数量', 'Count') },
    ],
    rows: texts.map((text, count) => ({ text, status: count ? phrase('正常', 'Enabled') : null, count })),
    total: texts.length,
  }
  const file = await app.api('export.table', { table, language: 'zh', name: '../人员: 全部' })
  expect(file.name).toBe('人员  全部.xlsx')
  expect(await readSheet(bytesOf(file))).toEqual([
    ['编号', '状态', '数量'],
    ...texts.map((text, count) => [text, count ? '正常' : null, count]),
  ])
  expect(strFromU8(unzipSync(bytesOf(file))['xl/worksheets/sheet1.xml'])).not.toContain('<f>')
})

it('cuts a text to what a cell of Excel holds', async () => {
  const app = await startApp()
  const rows = [32_767, 32_768].map((length) => ({ text: 'x'.repeat(length) }))
  const table = { kind: 'table', columns: [{ key: 'text', label: phrase('文', 'Text') }], rows, total: 2 }
  const file = await app.api('export.table', { table, language: 'en' })
  expect(await readSheet(bytesOf(file))).toEqual([['Text'], [rows[0].text], [`${'x'.repeat(32_766)}…`]])
})

it('holds every row of a paged list, or says in its name that it does not', async () => {
  const app = await startApp()
  const call = { tool: 'search_user', arguments: { page: 2 } }
  const [table] = (await app.call(call.tool, call.arguments)).calls[0].result.blocks
  expect(table.total).toBeGreaterThan(200)

  const whole = await app.api('export.table', { table, language: 'en', name: 'People', call })
  expect(whole.name).toBe('People.xlsx')
  const ids = (await readSheet(bytesOf(whole))).slice(1).map(([id]) => id)
  expect(new Set(ids).size).toBe(table.total)

  const page = await app.api('export.table', { table, language: 'en', name: 'People' })
  expect(page.name).toBe(`People (20 of ${table.total} rows).xlsx`)
})

it('runs no write for the sake of an export', async () => {
  const app = await startApp()
  const [table] = (await app.call('search_user')).calls[0].result.blocks
  const call = { tool: 'delete_user', arguments: { user_id: table.rows[5].user_id } }
  await app.api('export.table', { table, language: 'en', call })
  expect((await app.call('search_user')).calls[0].result.blocks[0].total).toBe(table.total)
})

it('an export may be larger than any file that can be brought in', () => {
  const file = { name: 'large', base64: 'A'.repeat(70_000_004) }
  expect(contract['attachment.read'].input.safeParse({ file }).success).toBe(false)
  for (const route of ['audit.export', 'conversation.export', 'export.table', 'pack.export'])
    expect(contract[route].output.safeParse(file).success).toBe(true)
})
