import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { playing, scripts } from '../main/evals/scripts'
import { disableClerk, disablingClerk } from '../main/evals/support'
import { startModelServer } from '../support/model-server'
import { openChat } from './chat-support'
import { deskhand, root, tempFolder } from './support/deskhand'
import { unfoldSettings } from './support/settings'
import { openWindow } from './support/window'

async function startModel(steps) {
  const model = await startModelServer()
  onTestFinished(model.close)
  return Object.assign(model, { otherwise: playing(steps) })
}

function writeCases() {
  const path = join(tempFolder(), 'mine.yaml')
  writeFileSync(path, JSON.stringify({ cases: [disableClerk] }))
  return path
}

test('`eval` runs a file or the shipped cases, and its exit code tells whether all passed', async () => {
  const { env } = await startModel(disablingClerk)
  const passing = await deskhand(
    ['eval', writeCases(), '--repeat', '2', '--model', 'test-model', '--json'],
    env,
  )
  expect([passing.code, passing.json]).toMatchObject([
    0,
    { status: 'done', error: null, variants: [{ score: { attempts: 2, passRate: 1, steps: 2 } }] },
  ])

  const failing = await deskhand(['eval', '--only', 'change-transfer-zh', '--prompt', '1'], env)
  expect(failing.code).toBe(1)
  expect(failing.stdout).toMatch(
    /0\/1 {2}change-transfer-zh[^]*0% \(0\/1\) {2}Pass rate[^]*Unwanted change: user/,
  )
  expect((await deskhand(['eval', '--repeat', '0'], env)).code).toBe(2)
})

test.each([
  ['zh-CN', '评测', /只运行/, /对比/, /提示词 A/, '开始评测', '已完成 6 / 6', '缺少修改'],
  ['en-US', 'Evaluations', /Only/, /Compare/, /prompt A/, 'Run', 'Finished 6 of 6', 'Missing change'],
])('the page compares two prompts (%s)', async (locale, title, only, compare, prompt, ...rest) => {
  const [run, finished, reason] = rest
  const model = await startModel([])
  model.otherwise = (body) =>
    playing(body.messages[0].content.includes('Be idle.') ? [] : scripts['change-leader-en'].right)(body)
  const { page, client, errors } = await openWindow({ demo: true, env: model.env, locale })
  const [agent] = (await client('library.list', {})).agents
  await client('agent.save', { agent: { ...agent, prompt: 'Be idle.' } })

  await unfoldSettings(page)
  await page.getByRole('button', { name: title, exact: true }).click()
  await page.getByLabel(only).fill('change-*lea*')
  await page.getByLabel(compare).check()
  await page.getByLabel(prompt).selectOption('1')
  await page.getByRole('button', { name: run, exact: true }).click()
  await page.getByText(finished).waitFor({ timeout: 90_000 })

  const row = page.getByRole('row', { name: /change-leader-en/ })
  expect(await row.getByRole('cell').allTextContents()).toEqual(['1/1', '0/1'])
  await row.scrollIntoViewIfNeeded()
  await page.screenshot({ path: join(root, 'test-results', `evals-${locale}.png`) })
  await row.getByRole('button').click()
  await page.getByRole('dialog').getByText(reason).waitFor()
  await page.screenshot({
    path: join(root, 'test-results', `evals-case-${locale}.png`),
    animations: 'disabled',
  })
  expect(errors).toEqual([])
})

test('the page runs a chosen file, shows its progress and stops it', async () => {
  const model = await startModel([])
  model.queue('Done.', { text: 'Thinking', hang: true })
  const { page } = await openWindow({ demo: true, env: model.env })
  await unfoldSettings(page)
  await page.getByRole('button', { name: '评测', exact: true }).click()
  const choosing = page.waitForEvent('filechooser')
  await page.getByRole('button', { name: '选择文件…' }).click()
  await (await choosing).setFiles(writeCases())
  await page.getByText('mine.yaml').waitFor()
  await page.getByLabel('每个用例的次数').selectOption('3')
  await page.getByRole('button', { name: '开始评测' }).click()

  await page.getByText('正在运行：1 / 3').waitFor()
  await page.getByRole('button', { name: '停止', exact: true }).click()
  await page.getByText('已停止于 1 / 3').waitFor()
  expect(
    await page
      .getByRole('row', { name: /disable-clerk/ })
      .getByRole('cell')
      .textContent(),
  ).toBe('0/1')
})

test('a turn is saved as a case from its trace, and `eval` plays that file', async () => {
  const { page, model, button, card, say, see } = await openChat()
  model.otherwise = playing(disablingClerk)
  await say('停用叶小满的账号')
  await card('停用账号').getByRole('button', { name: '确认执行' }).click()
  await see('Done.')
  await button('查看追踪').click()
  const [download] = await Promise.all([page.waitForEvent('download'), button('存为评测用例').click()])
  const path = join(tempFolder(), download.suggestedFilename())
  await download.saveAs(path)

  expect((await deskhand(['eval', path], model.env)).stdout).toContain('100% (1/1)')
  model.otherwise = playing([])
  expect((await deskhand(['eval', path], model.env)).stdout).toContain('Missing change: user')
})
