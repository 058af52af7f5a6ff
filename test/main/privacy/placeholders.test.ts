import { expect, onTestFinished, test } from 'vitest'
import { startApp } from '../../support/app'
import { rowsOf } from '../../support/company'
import { startModelServer } from '../../support/model-server'

const resources = ['tool:search_user', 'tool:get_user', 'tool:update_user']
const findClerk = { calls: [['search_user', { keyword: 'clerk' }]] }
const anyContact = /138\d{8}|@example\.com/
const sentTo = (model) => JSON.stringify(model.requests.map(({ messages }) => messages))
const clerkIn = ({ messages }) => JSON.parse(messages.find(({ role }) => role === 'tool').content).rows[0]

async function withModel(settings, policy) {
  const model = await startModelServer()
  onTestFinished(model.close)
  return startApp({
    model,
    policy: { model: { baseUrl: model.url, name: 'test-model', ...settings }, ...policy },
  })
}

test('the model gets placeholders, and the window and the tool get the real values', async () => {
  const app = await startApp()
  app.model.queue(findClerk, (body) => {
    const { user_id, phone, email } = clerkIn(body)
    return {
      reasoning: phone,
      text: `电话${phone}，邮箱x${email} [`,
      calls: [['update_user', { user_id, remark: `原号码 ${phone}` }]],
    }
  })
  const { calls, pending } = await app.ask('Go', { resources })
  const { phone, email } = rowsOf(calls[0])[0]
  const deltas = app.events.filter(({ type }) => type === 'delta').map(({ delta }) => delta.text)

  expect(deltas.join('')).toBe(`电话${phone}，邮箱x${email} [`)
  expect(pending[0].arguments.remark).toBe(`原号码 ${phone}`)
  await app.approve(pending)
  expect(app.model.results().at(-1)).toMatch(/原号码 \[phone-\d+\]/)
  expect(sentTo(app.model)).not.toMatch(anyContact)
})

test('placeholders are the same after a restart, so the request keeps its prefix', async () => {
  const app = await startApp()
  app.model.queue(findClerk, (body) => clerkIn(body).phone)
  const { conversationId } = await app.ask('Go', { resources })
  const later = await app.restart()
  await later.call('search_user')
  await later.ask('Again', { conversationId })

  const [earlier, next] = app.model.requests.slice(-2)
  expect(next.messages.slice(0, earlier.messages.length)).toEqual(earlier.messages)
  expect(next.messages.at(-2).content).toBe(clerkIn(earlier).phone)
})

test('a placeholder that was never shown in the conversation stays as it is', async () => {
  const app = await startApp()
  await app.call('search_user')
  app.model.queue('[email-1] [phone-21]')
  expect((await app.ask('Go')).answer).toBe('[email-1] [phone-21]')
})

test.each(['[phone-21]', '[withheld by company policy]'])(
  '%s is never written to the backend',
  async (text) => {
    const app = await startApp()
    app.model.queue({
      calls: [['create_notice', { notice_title: '值班', notice_content: `请拨打 ${text}` }]],
    })
    expect((await app.ask('Go')).calls).toMatchObject([
      { status: 'failed', problem: { code: 'bad_arguments' } },
    ])
    expect(app.model.results()[0]).toContain(text)
  },
)

test('wherever a long result is cut or read on, and in its summary, no part of a contact gets out', async () => {
  const app = await withModel({ contextWindow: 4000 })
  app.model.queue({ calls: [['search_user', { page_size: 100 }]] })
  const { conversationId, calls } = await app.ask('Go', { resources })
  const first = calls[0].result.text.indexOf('"phone"')
  app.model.otherwise = ({ messages }) =>
    messages[0].content.includes('running summary') ? messages[1].content.slice(-300) : 'Done.'
  for (let offset = first; offset < first + 160; offset += 3) {
    await app.call('read_result', { call_id: calls[0].id, offset }, { conversationId, resources })
    await app.ask('More', { conversationId })
  }
  const sent = sentTo(app.model).replaceAll(/[\da-f-]{36}|\d{19}/g, '')
  expect(sent).toContain('running summary')
  expect(sent).toContain(`Cut at character`)
  expect(sent).not.toMatch(
    /phone\\+":\\+"\d|email\\+":\\+"\w|(?:content":"|→ )\d{3,}\\+",\\+"email|@|ample\.com/,
  )
})

test('the company’s own model gets real contacts, but no model gets a masked field', async () => {
  const app = await withModel({ companyOwned: true }, { maskedFields: ['nick_name'] })
  app.model.queue(findClerk)
  const [shown] = rowsOf((await app.ask('Go', { resources })).calls[0])
  expect(clerkIn(app.model.requests.at(-1))).toMatchObject({
    phone: shown.phone,
    nick_name: '[withheld by company policy]',
  })
  expect(sentTo(app.model)).not.toContain(shown.nick_name)
})

test('a field masked later is withheld from stored results, records read back and the arguments of an undo', async () => {
  const app = await startApp()
  const { conversationId, calls } = await app.call('search_user', { keyword: 'clerk' }, { resources })
  const { user_id, nick_name } = rowsOf(calls[0])[0]
  const later = await app.restart({ policy: { maskedFields: ['nick_name'] } })
  const { pending } = await later.call('update_user', { user_id, nick_name: '新名字' }, { conversationId })
  await later.approve(pending)
  await later.api('approval.undo', { id: pending[0].id })
  await later.approve((await later.outcome(conversationId)).pending)
  await later.ask('What happened?', { conversationId })

  expect(later.model.results()).toHaveLength(3)
  expect(sentTo(later.model)).not.toMatch(new RegExp(`${nick_name}|新名字`))
})

test('an endpoint from the environment is named to each account until it is acknowledged', async () => {
  const app = await startApp()
  const { address, notice } = await app.api('privacy.newDestination', {})
  expect(notice.en).toContain(app.model.url)
  await app.api('privacy.acknowledge', { address })
  expect(await app.api('privacy.newDestination', {})).toBeNull()
  await app.api('account.enterDemo', { key: 'demo:000000:clerk' })
  expect(await app.api('privacy.newDestination', {})).toMatchObject({ address })
})
