import { describe, expect, test, vi } from 'vitest'
import { generations, signedIn, startAccounts } from '../support'

const window = { host: { hasWindow: true } }
const publish = (backend, noticeTitle) =>
  backend.write({
    method: 'POST',
    path: '/system/notice',
    body: { noticeTitle, noticeType: '2', status: '0' },
  })

/** Resolves once the window has asked for news and the stream is open. */
async function listening({ api, network }) {
  let opened = 0
  network.intercept = async (url, init) => {
    const response = await fetch(url, init)
    if (url.includes('/resource/')) opened++
    return response
  }
  const first = await api('news.get', {})
  await vi.waitFor(() => expect(opened).toBe(1), 10_000)
  return first
}

const hinted = ({ events }) =>
  vi.waitFor(() => expect(events).toContainEqual({ type: 'changed', subject: 'news' }), 10_000)

describe.each(generations)('on %i.x', (generation) => {
  test('a colleague’s notice is news until it is seen, and the to-dos are counted', async () => {
    const app = await signedIn({ generation }, window)
    const { total } = await app.backend.readPage('/workflow/task/pageByTaskWait', {}, { number: 1, size: 1 })
    expect(total).toBeGreaterThan(0)
    expect(await listening(app)).toMatchObject({ notices: [], taskCount: total })

    const colleague = await startAccounts()
    await colleague.signIn(app.server, { userName: 'hr', password: 'hr123456' })
    await publish(app.backend, '我自己发的')
    await publish(await colleague.backend(), '周五停电')
    await hinted(app)
    const { notices } = await vi.waitFor(async () => {
      const news = await app.api('news.get', {})
      expect(news.notices).toEqual([{ id: expect.any(String), title: '周五停电' }])
      return news
    }, 10_000)
    await app.api('news.markSeen', { noticeId: notices[0].id })
    expect((await app.api('news.get', {})).notices).toEqual([])
  })
})

test('another tenant’s notice is pushed, and never shown', async () => {
  const app = await signedIn({}, window)
  const other = await startAccounts()
  await other.signIn(app.server, { tenantId: '100001', password: 'tenant123' })
  await listening(app)
  await publish(await other.backend(), '别家的秘密')
  await hinted(app)
  expect(JSON.stringify([await app.api('news.get', {}), app.events])).not.toContain('别家的秘密')
})

test('the stream opens again after a break', async () => {
  const app = await signedIn({}, window)
  await listening(app)
  await app.backend.read('/resource/sse/close')
  await vi.waitFor(
    () => expect(app.network.requests.filter((request) => request === 'GET /resource/sse')).toHaveLength(2),
    10_000,
  )
})

test('a command opens no stream, and asking twice asks the backend once', async () => {
  const { api, network } = await signedIn()
  await api('news.get', {})
  await api('news.get', {})
  expect(network.requests.toSorted()).toEqual([
    'GET /system/notice/list',
    'GET /workflow/task/pageByTaskWait',
  ])
})
