import { expect, onTestFinished, test } from 'vitest'
import { EventBus } from '@main/event-bus'
import { openDatabase } from '@main/store/open'
import { sweep } from '@main/turn/retention'
import { startApp } from '../../support/app'
import { notice } from '../../support/company'

const day = 24 * 3600 * 1000
const titles = async (app, shelf) => (await app.api('conversation.list', { shelf })).map(({ title }) => title)

async function sweepAt(app, time) {
  const db = await openDatabase(app.dataFolder)
  onTestFinished(() => db.close())
  await sweep({ db, events: new EventBus() }, time)
  return db
}

async function shelve(app, id, shelf) {
  const { conversation } = await app.api('conversation.open', { id })
  await app.api('conversation.update', { id, version: conversation.version, shelf })
}

test('an edited message starts a branch, and the earlier one can be shown again', async () => {
  const app = await startApp()
  const { conversationId } = await app.ask('One')
  const { turn: original } = await app.ask('Two', { conversationId })
  await app.ask('Three', { conversationId })
  const { turn: edited } = await app.ask('Deux', { conversationId, replaces: original.id })
  const view = async () => {
    const { messages, versions } = await app.api('conversation.open', { id: conversationId })
    return { said: messages.filter(({ role }) => role === 'user').map(({ text }) => text), versions }
  }

  expect(JSON.stringify(app.model.requests.at(-1).messages.slice(1))).not.toMatch(/Two|Three/)
  expect(await view()).toEqual({ said: ['One', 'Deux'], versions: [[original.id, edited.id]] })
  await app.api('turn.showVersion', { conversationId, turnId: original.id })
  await app.ask('Four', { conversationId })
  expect((await view()).said).toEqual(['One', 'Two', 'Three', 'Four'])
})

test('regenerating does not repeat a write: the model is told, and the card warns', async () => {
  const app = await startApp()
  app.model.queue({ calls: [['create_notice', notice]] }, 'Sent.', { calls: [['create_notice', notice]] })
  const { conversationId, turn } = await app.approve((await app.ask('Send it')).pending)
  const { pending } = await app.ask('Send it', { conversationId, replaces: turn.id })

  expect(app.model.requests.at(-1).messages[0].content).toMatch(/already ran[^]*create_notice/)
  expect(pending[0].approval.cautions[0].en).toContain('a second time')
})

test.each([
  ['停电', true],
  ['电', true],
  ['机房 vpn', true],
  ['ＶＰＮ', true],
  ['restar', true],
  ['18:00', true],
  ['电停', false],
  ['停电 OR 别的', false],
  ['" * ( NEAR', false],
])('searching for %s finds the message: %s', async (query, found) => {
  const app = await startApp()
  app.model.queue('周五18:00机房停电，VPN will restart.')
  await app.ask('Hello')
  const hits = await app.api('conversation.search', { query })
  expect(hits.map(({ message }) => message.excerpt)).toEqual(
    found ? ['周五18:00机房停电，VPN will restart.'] : [],
  )
})

test('a deleted conversation can be restored for a while, and is then gone from search too', async () => {
  const app = await startApp()
  const { conversationId: id } = await app.ask('机密事项')
  await app.api('conversation.delete', { id })
  expect([await titles(app), await app.api('conversation.search', { query: '机密' })]).toEqual([[], []])
  await app.api('conversation.restore', { id })
  expect(await titles(app)).toEqual(['机密事项'])

  await app.api('conversation.delete', { id })
  const db = await sweepAt(app, Date.now() + day)
  await expect(app.api('conversation.restore', { id })).rejects.toMatchObject({ code: 'not_found' })
  expect(await db.all('SELECT words FROM message_words')).toEqual([])
})

test('history is kept for ever by default, and a limit spares what is pinned or still waiting', async () => {
  const app = await startApp()
  await app.ask('Old')
  await shelve(app, (await app.ask('Pinned')).conversationId, 'pinned')
  await app.call('create_notice', notice)
  await sweepAt(app, Date.now() + 9999 * day)
  expect(await titles(app)).toEqual(['/create_notice', 'Old'])

  await app.api('settings.update', { keepDays: 1 })
  await sweepAt(app, Date.now() + 2 * day)
  expect([await titles(app), await titles(app, 'pinned')]).toEqual([['/create_notice'], ['Pinned']])
})

test('unsent text survives a restart', async () => {
  const app = await startApp()
  await app.api('unsent.save', { conversationId: '', text: '写到一半' })
  expect(await (await app.restart()).api('unsent.list', {})).toEqual({ '': '写到一半' })
})

test('a conversation exports to Markdown with its tables, and with nothing that a viewer would fetch', async () => {
  const app = await startApp()
  app.model.queue({ calls: [['search_user', { keyword: 'admin' }]] }, 'See ![x](https://example.com/p)')
  const { conversationId: id } = await app.ask('Who/what?')
  const file = await app.api('conversation.export', { id, language: 'en' })
  const text = Buffer.from(file.base64, 'base64').toString()

  expect(file.name).toBe('Who what.md')
  expect(text).toMatch(
    /^# Who\/what\?\n\n## Me\n\nWho\/what\?\n\n## Z\n\n\*\*Search people\*\*\n\n\| .*\n\| --- .*\n\| .*admin/,
  )
  expect(text).toContain('!\\[x]')
})
