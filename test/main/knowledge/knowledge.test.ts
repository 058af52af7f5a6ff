import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { startApp } from '../../support/app'
import { notice, startWithBackend } from '../../support/company'
import { withDatabase } from '../audit/support'
import { add, fileOf, find, leave } from './support'

const documentsOf = async (app) => (await app.api('knowledge.overview', {})).documents
const stored = ({ dataFolder }) =>
  Buffer.concat(
    readdirSync(dataFolder)
      .filter((name) => name.startsWith('deskhand.db'))
      .map((name) => readFileSync(join(dataFolder, name))),
  )

test('a word, a character, a whole question and mixed languages all find their passage', async () => {
  const app = await startApp({ demo: false })
  await add(app, 'leave.md', leave)
  await add(app, 'remote.txt', '在家办公请先连接VPN，密码每 90 天更换一次。Lost laptops are reported to IT.')
  const first = async (query) => (await find(app, query))[0]?.text

  for (const query of ['医院', '病', '请病假需要什么证明吗？'])
    expect(await first(query)).toContain('医院证明')
  for (const query of ['vpn密码', 'ＶＰＮ', 'How do I report a lost laptop?'])
    expect(await first(query)).toContain('VPN')
  for (const query of ['食堂', '"', '* NEAR(', 'owner: x*', '？']) expect(await find(app, query)).toEqual([])
})

test('a Chinese PDF is cited by page, and a word is found across the end of a line', async () => {
  const app = await startApp()
  await add(app, 'handbook.pdf')
  app.model.queue({ calls: [['search_knowledge_base', { query: '年假', top_k: 1 }]] }, '五天。')
  const { calls, status } = await app.ask('年假有几天？')

  expect(status).toBe('done')
  const [passage] = calls[0].result.blocks[0].passages
  expect(passage).toMatchObject({
    document: 'handbook.pdf',
    page: 2,
    text: expect.stringContaining('五天带薪'),
  })
  expect(JSON.parse(app.model.results()[0]).passages[0]).toMatchObject({
    link: `#passage-${passage.id}`,
    page: 2,
  })
  expect((await app.api('knowledge.source', { passageId: passage.id })).map(({ page }) => page)).toEqual([
    1, 2,
  ])
})

test('adding again changes only what changed, and a failed update keeps the old text', async () => {
  const app = await startApp({ demo: false })
  expect(await add(app, 'leave.md', leave)).toMatchObject({ status: 'added', passages: 2 })
  const [[annual], [sick]] = [await find(app, '带薪'), await find(app, '医院')]

  expect(await add(app, 'leave.md', leave)).toMatchObject({ status: 'unchanged' })
  expect(await add(app, 'leave.md', leave.replace('医院', '诊所'))).toMatchObject({ status: 'updated' })
  await expect(add(app, 'leave.md', '')).rejects.toMatchObject({ code: 'empty' })

  expect(await find(app, '带薪')).toEqual([annual])
  expect(await find(app, '医院')).toEqual([])
  expect(await find(app, '诊所')).toHaveLength(1)
  expect(await app.api('knowledge.source', { passageId: sick.id })).toEqual([])
})

test('files of one name from two folders are two documents', async () => {
  const app = await startApp({ demo: false })
  await add(app, 'rules.txt', '人事规定', '/hr/rules.txt')
  await add(app, 'rules.txt', '财务规定', '/finance/rules.txt')
  expect(await find(app, '规定')).toHaveLength(2)
})

test('removed and replaced text is in no file of the database', async () => {
  const app = await startApp({ demo: false })
  await add(app, 'kept.md', `${leave}\nwombatx`)
  await add(app, 'gone.txt', '薪酬 zebraq')
  expect(stored(app).includes('zebraq')).toBe(true)

  const gone = (await documentsOf(app)).find(({ name }) => name === 'gone.txt')
  await app.api('knowledge.remove', { ids: [gone.id] })
  expect(['薪酬', 'zebraq'].filter((word) => stored(app).includes(word))).toEqual([])

  await add(app, 'kept.md', leave)
  await app.close()
  expect(stored(app).includes('wombatx')).toBe(false)
})

test('a small document leaves no word behind in a large knowledge base, and the rest is still found', async () => {
  const app = await startApp({ demo: false })
  const sections = Array.from({ length: 400 }, (_, index) => `# 第 ${index} 条\n\n规定 wombat${index}`)
  await add(app, 'gone.txt', '薪酬 zebraq')
  await add(app, 'kept.md', sections.join('\n\n'))

  const gone = (await documentsOf(app)).find(({ name }) => name === 'gone.txt')
  await app.api('knowledge.remove', { ids: [gone.id] })
  expect(['薪酬', 'zebraq'].filter((word) => stored(app).includes(word))).toEqual([])
  expect(await find(app, 'wombat399')).toHaveLength(1)
})

test.each([
  ['one passage is taken out in place', 1, false],
  ['many are left to a later rewrite', 100, true],
])('of the words that an update replaces, %s', async (_, changed, isLeft) => {
  const app = await startApp({ demo: false })
  const handbook = (word) =>
    Array.from({ length: 400 }, (_, index) => `# ${index}\n\n${index < changed ? word : `w${index}`}`).join(
      '\n\n',
    )
  await add(app, 'handbook.md', handbook('zebraq'))
  await add(app, 'handbook.md', handbook('wombat'))
  const inIndex = `SELECT 1 FROM knowledge_words_data WHERE instr(block, CAST('zebraq' AS BLOB))`
  expect(await withDatabase(app.dataFolder, async (db) => !!(await db.get(inIndex)))).toBe(isLeft)

  const again = await app.restart()
  expect(stored(again).includes('zebraq')).toBe(false)
  expect(await find(again, 'wombat')).toHaveLength(Math.min(changed, 10))
  expect(await find(again, 'w399')).toHaveLength(1)
})

test('another identity’s better passages do not crowd one’s own out', async () => {
  const local = await startApp({ demo: false })
  await add(local, 'many.md', Array.from({ length: 50 }, (_, index) => `# ${index}\n\n年假`).join('\n\n'))
  const demo = await local.restart({ demo: true })
  await add(demo, 'leave.md', leave)
  expect(await find(demo, '年假 医院')).toMatchObject([{ document: 'leave.md' }, { document: 'leave.md' }])
})

test('one identity sees nothing of another’s knowledge', async () => {
  const local = await startApp({ demo: false })
  await add(local, 'leave.md', leave)
  const [[document], [passage]] = [await documentsOf(local), await find(local, '年假')]

  const demo = await local.restart({ demo: true })
  expect(await documentsOf(demo)).toEqual([])
  expect(await find(demo, '年假')).toEqual([])
  expect(await demo.api('knowledge.source', { passageId: passage.id })).toEqual([])
  expect(await demo.api('knowledge.source', { documentId: document.id })).toEqual([])
  expect((await demo.call('search_knowledge_base', { query: '年假' })).answer).toContain('is empty')
  await demo.api('knowledge.remove', { ids: [document.id] })

  const again = await demo.restart({ demo: false })
  expect((await again.call('search_knowledge_base', { query: '年假' })).answer).toContain('五天')
})

test('a cancelled addition stores nothing, and the next one works', async () => {
  const app = await startApp({ demo: false })
  await add(app, 'leave.md', leave)
  const adding = add(app, 'long.csv', '甲,乙\n'.repeat(300_000)).catch((error) => error)
  await documentsOf(app)
  await app.api('knowledge.cancel', {})

  expect(await adding).toMatchObject({ code: 'stopped' })
  await add(app, 'people.xlsx')
  expect((await documentsOf(app)).map(({ name }) => name)).toEqual(['leave.md', 'people.xlsx'])
})

test('a file past the limit, or of an old format, is refused with the next step', async () => {
  const app = await startApp({ demo: false })
  await expect(add(app, 'big.txt', Buffer.alloc(50_000_001))).rejects.toThrow('50 MB')
  await expect(add(app, 'old.xls', 'x')).rejects.toThrow('Save it as .xlsx')
  await expect(app.api('attachment.read', { file: fileOf('long.txt', 'x'.repeat(200_001)) })).rejects.toThrow(
    'knowledge base',
  )
})

test('the backend’s open notices can be included, and a closed one is forgotten', async () => {
  const { app } = await startWithBackend()
  async function sync() {
    const notices = await app.api('knowledge.reviewNotices', {})
    for (const { id } of notices) await app.api('knowledge.addNotice', { id })
    return notices
  }
  await app.approve((await app.call('create_notice', notice)).pending)
  const { id } = (await sync()).find(({ title }) => title === notice.notice_title)
  expect((await find(app, '提前保存'))[0]).toMatchObject({ document: notice.notice_title })

  await app.approve((await app.call('update_notice', { notice_id: id, status: 'disabled' })).pending)
  await sync()
  expect((await documentsOf(app)).map(({ name }) => name)).not.toContain(notice.notice_title)
})
