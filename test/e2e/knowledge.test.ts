import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { startEmbeddingServer } from '../main/knowledge/embedding-server'
import { fileOf, gbk, leave, samplePath } from '../main/knowledge/support'
import { startModelServer } from '../support/model-server'
import { deskhand, tempFolder } from './support/deskhand'
import { openWindow } from './support/window'

function documentsFolder() {
  const folder = join(tempFolder(), '制度')
  mkdirSync(join(folder, '人事'), { recursive: true })
  writeFileSync(join(folder, '人事', '休假.md'), gbk(leave))
  for (const name of ['logo.png', '~$lock.docx']) writeFileSync(join(folder, name), 'x')
  for (const name of ['handbook.pdf', 'scan.pdf', 'people.xlsx']) cpSync(samplePath(name), join(folder, name))
  return folder
}

async function withModel(options) {
  const model = await startModelServer()
  onTestFinished(model.close)
  return { model, ...(await openWindow({ demo: true, env: model.env, ...options })) }
}

async function choose(page, button, files) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: button }).click(),
  ])
  await chooser.setFiles(files)
}

/** Raises a drop or a paste, as the browser does for files from outside. */
function hand(locator, type, files) {
  return locator.evaluate(
    (element, [kind, all]) => {
      const data = new DataTransfer()
      for (const { name, base64, type: mimeType } of all) {
        data.items.add(
          new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], name, { type: mimeType }),
        )
      }
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data }
      element.dispatchEvent(kind === 'drop' ? new DragEvent(kind, init) : new ClipboardEvent(kind, init))
    },
    [type, files],
  )
}

async function send(page, text) {
  await page.getByRole('textbox', { name: '消息' }).fill(text)
  await page.getByRole('button', { name: '发送', exact: true }).click()
}

test('the command imports a folder, names what it cannot read, and adds nothing twice', async () => {
  const folder = documentsFolder()
  symlinkSync(folder, join(folder, 'loop'), 'junction')
  const env = { DESKHAND_HOME: tempFolder() }
  const add = () => deskhand(['knowledge', 'add', folder, '--json'], env)

  const first = await add()
  expect(first.code).toBe(1)
  expect(first.json).toMatchObject([
    { name: '制度/handbook.pdf', status: 'added', passages: 2 },
    { name: '制度/logo.png', status: 'skipped' },
    { name: '制度/people.xlsx', status: 'added' },
    { name: '制度/scan.pdf', status: 'failed', error: expect.stringContaining('OCR') },
    { name: '制度/人事/休假.md', status: 'added' },
  ])
  expect((await add()).json.filter(({ status }) => status === 'unchanged')).toHaveLength(3)
  const { json } = await deskhand(['call', 'search_knowledge_base', '{"query":"OA 申请"}', '--json'], env)
  expect(JSON.parse(json.answer).passages[0]).toMatchObject({ document: '制度/handbook.pdf', page: 2 })
})

// Playwright cannot hand a folder to the file dialog of every Electron.
test.skipIf(process.env.ELECTRON_BINARY)(
  'a folder is added in the window, and an answer’s citation opens its page',
  async () => {
    const { page, model, errors } = await withModel()
    await page.getByRole('button', { name: '设置' }).click()
    await page.getByRole('button', { name: '知识库' }).click()
    await choose(page, '添加文件夹', documentsFolder())
    await page.getByText('新增 3 · 跳过其他类型 1 · 未能读取 1').waitFor()
    await page.getByText('这是扫描件').waitFor()
    await page.getByRole('button', { name: '同步通知公告' }).click()
    await page.getByText(/^新增 \d+$/).waitFor()

    model.queue({ calls: [['search_knowledge_base', { query: '年假在 OA 怎么申请' }]] }, () => {
      const [{ link }] = JSON.parse(model.results()[0]).passages
      return `提前三天在 OA 系统申请[1](${link})，另见[2](#passage-99999)。`
    })
    await page.getByRole('button', { name: '返回' }).click()
    await send(page, '年假怎么申请？')
    await page.getByRole('button', { name: '查看出处 1' }).click()
    const cited = page.getByRole('dialog', { name: '制度/handbook.pdf' }).locator('[aria-current=true]')
    expect(await cited.textContent()).toMatch(/^第 2 页第二章 休假/)
    await page.keyboard.press('Escape')
    await page.getByRole('button', { name: '查看出处 2' }).click()
    await page.getByText('知识库中没有这段内容').waitFor()
    expect(errors).toEqual([])
  },
)

test('in English: drop, cancel, search by meaning, remove', async () => {
  const { baseUrl } = await startEmbeddingServer()
  const { page, client, errors } = await withModel({ locale: 'en-US' })
  await client('models.saveEndpoint', { baseUrl })
  await page.getByRole('button', { name: 'Settings' }).click()
  await page.getByRole('button', { name: 'Knowledge' }).click()
  const zone = page.getByText('Drop files or folders here')

  const long = fileOf('long.csv', 'a,b\n'.repeat(400_000))
  await hand(zone, 'drop', [fileOf('leave.md', leave), long, fileOf('people.xlsx')])
  await page.getByText('Reading long.csv').waitFor()
  await page.getByRole('button', { name: 'Cancel' }).click()
  await page.getByText('Cancelled · 1 added').waitFor()

  await page.getByLabel('Address').selectOption(baseUrl)
  await page.getByLabel('Embedding model').fill('embed')
  await page.getByRole('button', { name: 'Test and switch on' }).click()
  await expect
    .poll(() => client('knowledge.overview', {}))
    .toMatchObject({ embeddingModel: { baseUrl }, unembedded: 0 })
  await page.getByRole('searchbox', { name: 'Search their text' }).fill('holiday')
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: 'leave.md · 休假制度 › 年假' }).waitFor()

  await page.getByRole('button', { name: 'Remove all' }).click()
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click()
  await expect.poll(async () => (await client('knowledge.overview', {})).documents).toEqual([])
  expect(errors).toEqual([])
})

test('another account does not see the report of an import', async () => {
  const { page, client } = await withModel()
  await page.getByRole('button', { name: '设置' }).click()
  await page.getByRole('button', { name: '知识库' }).click()
  await hand(page.getByRole('main'), 'drop', [fileOf('裁员名单.pdf', 'not a PDF')])
  await page.getByText('裁员名单.pdf', { exact: true }).waitFor()

  const { current } = await client('account.state', {})
  const other = (await client('account.demoChoices', {})).find(({ key }) => key !== current.identity.id)
  await client('account.enterDemo', { key: other.key })
  await page.getByTitle('账号菜单').filter({ hasNotText: current.nickName }).waitFor()
  await page.getByRole('button', { name: '添加文件夹' }).waitFor()
  expect(await page.getByRole('main').innerText()).not.toContain('裁员名单')
})

test('a pasted picture reaches the model, and an attached spreadsheet becomes one batch', async () => {
  const { page, model, errors } = await withModel()
  const box = page.getByRole('textbox', { name: '消息' })
  await box.waitFor()
  await hand(box, 'paste', [{ ...fileOf('image.png', await page.screenshot()), type: 'image/png' }])
  await hand(box, 'drop', [fileOf('locked.xlsx')])
  await page.getByText(/^locked.xlsx：文件已加密/).waitFor()
  const csv = '姓名,登录名,部门\n林晓,linxiao,研发部门\n周远,zhouyuan,测试部门\n乙二,yi2,市场部门\n'
  await choose(page, '添加文档或图片', { name: '入职.csv', mimeType: 'text/csv', buffer: gbk(csv) })
  await page.getByRole('button', { name: '入职.csv', exact: true }).click()
  await page.getByRole('cell', { name: 'zhouyuan' }).waitFor()
  await page.keyboard.press('Escape')

  const columns = { nick_name: '姓名', user_name: '登录名', dept_id: '部门' }
  model.queue({ calls: [['for_each_row', { attachment: '入职.csv', tool: 'create_user', columns }]] })
  await send(page, '创建这些人')
  await page.getByText('周远 (zhouyuan)', { exact: true }).waitFor()
  await page.getByText('第 4 行：有 2 个部门都叫“市场部门”').waitFor()
  expect(JSON.stringify(model.requests[0].messages)).toContain('data:image/png;base64,')
  expect(errors).toEqual([])
})
