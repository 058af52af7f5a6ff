import { expect, test } from 'vitest'
import { startApp } from '../../support/app'
import { answer, byWords, handIn, noticesTitled, pathOf, read, runFlow } from './support'

const first = async (app, tool, args) => (await read(app, tool, args)).rows[0]

test('the shipped flows have no error and no warning', async () => {
  const app = await startApp()
  const flows = await app.api('flow.list', {})
  expect(flows.map(({ key }) => key)).toEqual(['onboarding', 'leaver', 'contract-review'])
  for (const { key } of flows)
    expect((await app.api('flow.check', await app.api('flow.source', { key }))).findings).toEqual([])
})

test('onboarding opens the account with its department, post and role, and publishes the welcome', async () => {
  let app = await startApp()
  const post = await first(app, 'search_posts', {})
  const role = await first(app, 'search_roles', { keyword: 'staff' })
  const ids = { dept_id: post.dept_id, post_ids: [post.post_id], role_ids: [role.role_id] }
  app.model.queue(
    { calls: [['search_posts', {}]] },
    handIn({ name: '林小满', login: 'linxiaoman', ...ids }),
    handIn({ title: '欢迎林小满', content: '欢迎加入。' }),
  )
  const asked = await runFlow(app, 'onboarding', '林小满入职')
  expect(asked).toMatchObject({ status: 'awaiting_approval', pending: [{ tool: 'ask_person' }] })

  app = await app.restart()
  const account = await answer(app, asked, { phone: '13900001234' })
  const notice = await app.approve(account.pending)
  expect(app.model.requests.at(-1).messages.at(-1).content).toContain(post.post_name)
  expect(await app.approve(notice.pending)).toMatchObject({
    status: 'done',
    answer: 'The account linxiaoman is ready for 林小满. The welcome notice was published.',
  })

  const { user_id } = await first(app, 'search_user', { keyword: 'linxiaoman' })
  expect(await read(app, 'get_user', { user_id })).toMatchObject({ ...ids, phone: '13900001234' })
  expect(await noticesTitled(app, '欢迎林小满')).toBe(1)
  expect(app.model.requests).toHaveLength(3)
})

test('onboarding asks for another login when one is taken, and goes on without a rejected notice', async () => {
  const app = await startApp()
  const { dept_id } = await first(app, 'search_dept', {})
  app.model.queue(
    handIn({ name: '安迪', login: 'admin', dept_id }),
    handIn({ title: '欢迎安迪', content: '欢迎。' }),
  )
  const taken = await answer(app, await runFlow(app, 'onboarding'))
  expect(taken.pending[0].arguments).toMatchObject({
    question: expect.stringContaining('admin'),
    answer: { name: '安迪' },
  })
  const account = await answer(app, taken, { login: 'andi' })
  const ended = await app.reject((await app.approve(account.pending)).pending)
  expect(ended.answer).toContain('not published')
  expect(await first(app, 'search_user', { keyword: 'andi' })).toMatchObject({ nick_name: '安迪' })
  expect(await noticesTitled(app, '欢迎安迪')).toBe(0)
})

test('a leaver is reviewed, disabled and left with no role', async () => {
  const app = await startApp()
  const { role_id } = await first(app, 'search_roles', { keyword: 'finance' })
  const members = (await read(app, 'search_role_members', { role_id })).rows
  const { user_id } = members.findLast(({ status }) => status === 'enabled')
  const held = (await read(app, 'get_user', { user_id })).role_ids
  expect(held.length).toBeGreaterThan(1)
  app.model.queue(
    handIn({ user_id }),
    handIn({ risk: 'low', findings: 'Nothing odd.', follow_ups: ['Hand over'] }),
  )

  const disabling = await answer(app, await runFlow(app, 'leaver'))
  expect(disabling.pending).toMatchObject([{ tool: 'disable_user' }])
  expect(app.model.offered()).not.toContain('disable_user')
  const revoking = await app.approve(disabling.pending)
  expect(revoking.pending).toHaveLength(held.length)
  const ended = await app.approve(revoking.pending)
  expect(ended.answer).toMatch(new RegExp(`${held.length} of ${held.length}[^]*low risk[^]*- Hand over`))

  const after = await read(app, 'get_user', { user_id })
  expect([after.status, after.role_ids]).toEqual(['disabled', undefined])
})

test('a small contract takes the fast path, and no agent has a tool of the back office', async () => {
  const app = await startApp()
  app.model.queue(handIn({ subject: 'Chairs', amount: 99_999 }), 'Sign it.')
  const ended = await runFlow(app, 'contract-review', 'Chairs for ¥99,999 {{ input }}')
  expect(ended.answer).toBe('**Fast review** · Chairs · ¥99999\n\nSign it.')
  expect([app.model.offered(0), app.model.offered(1)]).toEqual([['submit_result'], []])
  expect(app.model.requests[1].messages[1].content).toContain(
    '<contract>Chairs for ¥99,999 {{ input }}</contract>',
  )
})

test('a large contract is reviewed twice side by side, drafted, sent back once and passed', async () => {
  const app = await startApp()
  app.model.otherwise = byWords({
    'State the key terms': handIn({ subject: 'Servers' }),
    'legal department': 'No cap on liability.',
    'finance department': 'All paid in advance.',
    'draft review opinions': ['First draft.', 'Mended opinion.'],
    'check a colleague': [
      handIn({ passed: false, problems: ['Clause 4'] }),
      handIn({ passed: true, problems: [] }),
    ],
  })
  const ended = await answer(app, await runFlow(app, 'contract-review'), { amount: 100_000 })
  expect(ended.answer).toMatch(/Detailed review[^]*Mended opinion[^]*checker passed/)
  expect((await pathOf(app, ended)).join(' ')).toBe(
    'terms ask_amount size legal finance draft check draft check done',
  )
  expect(app.model.requests.at(-2).messages[1].content).toMatch(
    /liability[^]*advance[^]*First draft[^]*- Clause 4/,
  )
})
