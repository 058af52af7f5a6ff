import { expect, test } from 'vitest'
import { startApp } from '../../support/app'
import { rowsOf } from '../../support/company'
import { fileOf, gbk } from './support'

const columns = { nick_name: '姓名', user_name: '登录名', dept_id: '部门', phone: '手机' }

async function askWith(app, file, mapping, where) {
  const attachments = [await app.api('attachment.read', { file })]
  app.model.queue({
    calls: [['for_each_row', { attachment: file.name, tool: 'create_user', columns, ...mapping }]],
  })
  return app.ask('创建这些人', { attachments, ...where })
}

test('a spreadsheet becomes one batch, of which the model wrote no value', async () => {
  const app = await startApp()
  const { status, pending } = await askWith(app, fileOf('people.xlsx'))

  expect(status).toBe('awaiting_approval')
  expect(pending.map((call) => call.arguments)).toEqual([
    { nick_name: '林晓', user_name: 'linxiao', dept_id: '103', phone: '13800138001' },
    { nick_name: '周远', user_name: '00123', dept_id: '105', phone: '13800138002' },
  ])
  expect(new Set(pending.map(({ messageId }) => messageId)).size).toBe(1)

  expect((await app.approve(pending)).status).toBe('done')
  expect(app.model.results()).toEqual(['Rows read from people.xlsx: 2.\nRow 4, 5: Done.'])
  const { calls } = await app.call('search_user', { keyword: '00123' })
  expect(rowsOf(calls[0])[0]).toMatchObject({ nick_name: '周远', user_name: '00123' })
})

test('names are looked up with only the rows’ tool switched on, unless a rule denies the search', async () => {
  const app = await startApp()
  const ask = () => askWith(app, fileOf('people.xlsx'), {}, { resources: ['tool:create_user'] })
  expect((await ask()).pending.map((call) => call.arguments.dept_id)).toEqual(['103', '105'])
  await app.api('rule.set', { pattern: 'search_dept', decision: 'deny' })
  expect((await ask()).calls.map(({ status }) => status)).toEqual(['done', 'failed', 'failed'])
})

test('a bad or ambiguous row fails alone with its cause, and can be tried again', async () => {
  const app = await startApp()
  const csv = [
    '一月入职,,,,',
    '姓 名*,登录名,部门,手机,角色',
    '甲一,jia1,长沙分公司/市场部门,,人事经理、普通员工',
    '乙二,yi2,市场部门,,',
    ',,,,',
    '丙三,bing3,研发,,',
    '丁四,ding4,研发部门,1.38001E+10,',
    '戊五,,研发部门,,',
    '己六,admin,研发部门,,',
  ].join('\r\n')
  const mapping = { columns: { ...columns, role_ids: '角色' } }
  const { pending, calls, conversationId } = await askWith(app, fileOf('入职.csv', gbk(csv)), mapping)

  expect(pending.map((call) => call.arguments)).toEqual([
    { nick_name: '甲一', user_name: 'jia1', dept_id: '108', role_ids: ['3', '4'] },
  ])
  expect(calls.filter(({ status }) => status === 'failed').map(({ problem }) => problem.message.en)).toEqual([
    expect.stringMatching(/^Row 4: 2 departments are named “市场部门”: .*深圳.*长沙/),
    expect.stringMatching(/^Row 6: No department is named “研发”/),
    expect.stringMatching(/^Row 7: Excel has turned “手机” into 1.38001E\+10/),
    expect.stringMatching(/^Row 8: user_name/),
    expect.stringContaining('already'),
  ])
  await app.approve(pending)
  expect(app.model.results()[0]).toMatch(
    /Row 3: Done\.\nRow 4: Error: 2 departments[^]*Row 9: Error: The login name/,
  )

  const again = {
    ...mapping,
    attachment: '入职.csv',
    tool: 'create_user',
    rows: [4],
    overrides: { 4: { dept_id: '104' } },
  }
  app.model.queue({ calls: [['for_each_row', again]] })
  expect((await app.ask('乙二在深圳', { conversationId })).pending).toMatchObject([
    { arguments: { user_name: 'yi2', dept_id: '104' } },
  ])
})

test.each([
  [{ columns: { user_name: '工号' } }, 'no column named 工号'],
  [{ columns: { login: '登录名' } }, 'no argument login'],
  [{ attachment: 'other.xlsx' }, 'There are: people.xlsx'],
  [{ tool: 'ask_expert' }, 'expert'],
  [{ rows: [1] }, 'No such rows'],
])('a wrong mapping is told once, and calls nothing (%j)', async (mapping, cause) => {
  const app = await startApp()
  const { calls } = await askWith(app, fileOf('people.xlsx'), mapping)
  expect(calls).toHaveLength(1)
  expect(app.model.results()[0]).toContain(cause)
})

test('rows cannot reach a tool that the policy denies', async () => {
  const app = await startApp({ policy: { deniedTools: ['create_*'] } })
  const { calls } = await askWith(app, fileOf('people.xlsx'))
  expect(calls).toMatchObject([{ status: 'failed' }])
  expect(app.model.results()[0]).toContain('create_user cannot be used')
})

test('a batch holds 200 rows, and more are taken in parts', async () => {
  const app = await startApp()
  const lines = Array.from({ length: 201 }, (_, index) => `员工${index},staff${index},研发部门,`)
  const file = fileOf('many.csv', ['姓名,登录名,部门,手机', ...lines].join('\n'))
  expect((await askWith(app, file)).calls[0].problem.message.en).toContain('201 rows')
  expect((await askWith(app, file, { to_row: 201 })).pending).toHaveLength(200)
})

test('the tool is offered only with a spreadsheet, and a document reaches the model as text', async () => {
  const app = await startApp()
  await app.ask('总结', { attachments: [await app.api('attachment.read', { file: fileOf('handbook.pdf') })] })
  expect(app.model.offered()).not.toContain('for_each_row')
  expect(app.model.requests.at(-1).messages.at(-1).content).toContain('[Page 2]\n第二章 休假')
  await askWith(app, fileOf('people.xlsx'))
  expect(app.model.offered()).toContain('for_each_row')
})
