import { expect, onTestFinished, test } from 'vitest'
import { startModelServer } from '../support/model-server'
import { openWindow } from './support/window'

const key = 'sk-invented-key-0123456789'
const testCall = { calls: [['confirm_connection', { word: 'ready' }]] }

async function modelServer(...replies) {
  const server = await startModelServer(...replies)
  onTestFinished(server.close)
  return server
}

async function addModel(client, server, name, more) {
  const { id: endpointId } = await client('models.saveEndpoint', { baseUrl: server.url, key, ...more })
  await client('models.saveModel', { endpointId, name, inputPrice: 2, outputPrice: 8 })
}

async function send(page, text, names = { box: '消息', send: '发送' }) {
  await page.getByRole('textbox', { name: names.box }).fill(text)
  await page.getByRole('button', { name: names.send, exact: true }).click()
}

test('on first run a wrong key is explained, nothing typed is lost, and the right one connects', async () => {
  const server = await modelServer(
    { status: 401, body: { error: { message: 'Bad key' } } },
    testCall,
    '你好！',
  )
  const { page, errors } = await openWindow()
  await page.getByRole('button', { name: '暂不登录' }).click()

  await page.getByLabel('地址').fill(new URL(server.url).host)
  await page.getByText(`${server.url}/chat/completions`).waitFor()
  await page.getByLabel('API 密钥').fill('sk-wrong-key')
  await page.getByRole('button', { name: '从列表选择' }).click()
  await page.getByRole('option', { name: 'test-model' }).click()
  await page.getByRole('button', { name: '测试并连接' }).click()
  await page.getByRole('alert').getByText('不接受这个 API 密钥').waitFor()

  await page.getByLabel('API 密钥').fill(key)
  await page.getByRole('button', { name: '测试并连接' }).click()
  await send(page, '你好')
  await page.getByText('你好！').waitFor()
  expect(server.requests.at(-1)).toMatchObject({
    model: 'test-model',
    headers: { authorization: `Bearer ${key}` },
  })
  expect(errors).toEqual([])
})

test('the picker switches the model in mid-conversation', async () => {
  const [first, second] = [await modelServer('第一个回答'), await modelServer('第二个回答')]
  const { page, client } = await openWindow({ demo: true })
  await addModel(client, first, 'model-a', { companyOwned: true })
  await addModel(client, second, 'model-b')
  await send(page, '第一个问题')
  await page.getByText('第一个回答').waitFor()

  await page.getByRole('button', { name: '模型：model-a' }).click()
  await page.getByRole('menuitemradio', { name: /model-b/ }).click()
  await page.getByRole('button', { name: '模型：model-b' }).waitFor()
  await send(page, '第二个问题')
  await page.getByText('第二个回答').waitFor()
  expect(JSON.stringify(second.requests[0].messages)).toContain('第一个回答')
  expect(first.requests).toHaveLength(1)
})

test('a model is edited without its key being shown, given a role, and deleted', async () => {
  const server = await modelServer(testCall)
  const { page, client } = await openWindow({ demo: true, locale: 'en-US' })
  await addModel(client, server, 'model-a', { companyOwned: true })
  await addModel(client, server, 'model-b', { provider: 'vllm' })
  await page.getByRole('button', { name: 'Model: model-a' }).click()
  await page.getByRole('menuitem', { name: 'Manage models…' }).click()

  await page.getByRole('button', { name: 'model-a', exact: true }).click()
  expect(await page.getByLabel('API key').inputValue()).toBe('')
  await page.getByRole('button', { name: 'More settings' }).click()
  await page.getByLabel('Temperature').pressSequentially('0.05')
  await page.getByRole('button', { name: 'Test', exact: true }).click()
  await page.getByText('The connection works').waitFor()
  expect(server.requests[0]).toMatchObject({ temperature: 0.05, headers: { authorization: `Bearer ${key}` } })
  await page.getByRole('button', { name: 'Save', exact: true }).click()

  await page.getByLabel('Fallback model').selectOption({ index: 2 })
  await page.getByText('never stands in for a model that is').waitFor()
  await page.getByRole('button', { name: 'Delete model-b' }).click()
  await page.getByRole('button', { name: 'Delete', exact: true }).click()
  await expect
    .poll(() => client('models.overview', {}))
    .toMatchObject({ models: [{ name: 'model-a', temperature: 0.05 }], roles: { fallback: null } })
})

test('usage is shown, and a quota warns and then refuses', async () => {
  const names = { box: 'Message', send: 'Send' }
  const server = await modelServer('First answer')
  const { page, client } = await openWindow({ demo: true, locale: 'en-US' })
  await addModel(client, server, 'model-a')
  await client('usage.setQuota', { tokens: 120 })
  await send(page, 'Hello', names)
  await page.getByRole('button', { name: 'Quota nearly used' }).click()

  await page.getByText('110 of 120 tokens').waitFor()
  await page.getByRole('tab', { name: 'Model' }).click()
  const cells = page.getByRole('row', { name: /model-a/ }).getByRole('cell')
  expect(await cells.allTextContents()).toEqual(['1', '100', '0', '10', '0.0003'])
  await page.getByLabel('Daily quota').fill('110')
  await page.getByRole('button', { name: 'Save' }).click()
  await page.getByText('Quota used up').waitFor()

  await page.getByRole('button', { name: 'Back to the conversation' }).click()
  await send(page, 'Again', names)
  await page.getByText('nothing was sent').waitFor()
  expect(server.requests).toHaveLength(1)
})
