import { describe, expect, test } from 'vitest'
import { generations, otherServer, problem, signedIn } from './support'

const notice = { method: 'POST', path: '/system/notice', body: { noticeTitle: '停电', noticeType: '2' } }

describe.each(generations)('on %i.x', (generation) => {
  test('users have their 5.x fields, and every id is a string', async () => {
    const { backend } = await signedIn({ generation })
    const { user, roleIds } = await backend.read(`/system/user/${backend.profile.userId}`)
    expect(user).toMatchObject({
      userId: expect.any(String),
      deptId: expect.any(String),
      sex: expect.any(String),
    })
    expect(roleIds).toEqual([expect.any(String)])

    const found = await backend.readAll('/system/user/list', { phonenumber: user.phonenumber })
    expect(found.map(({ userName }) => userName)).toEqual(['admin'])
  })

  test('a body is written in the server’s own words', async () => {
    const { backend } = await signedIn({ generation })
    const body = { nickName: '管理员', email: 'a@example.com', phonenumber: '13900000001', sex: '1' }
    await backend.write({ method: 'PUT', path: '/system/user/profile', body })
    expect((await backend.read('/system/user/profile')).user).toMatchObject(body)
  })

  test('the login log and the gender dictionary are at their 5.x paths', async () => {
    const { backend } = await signedIn({ generation })
    expect(
      (await backend.readPage('/monitor/logininfor/list', {}, { number: 1, size: 2 })).rows,
    ).toHaveLength(2)
    expect(await backend.read('/system/dict/data/type/sys_user_sex')).toHaveLength(3)
  })

  test('a page past the end is empty', async () => {
    const { backend } = await signedIn({ generation })
    const page = await backend.readPage('/system/post/list', {}, { number: 99, size: 10 })
    expect(page.rows).toEqual([])
    expect(page.total).toBeGreaterThan(0)
  })

  test('all rows are read once each, even where the server caps the page size', async () => {
    const { backend, network } = await signedIn({ generation })
    network.intercept = (url, init) => fetch(url.replace('pageSize=1000', 'pageSize=70'), init)
    const rows = await backend.readAll('/system/user/list')
    const { total } = await backend.readPage('/system/user/list', {}, { number: 1, size: 1 })
    expect(total).toBeGreaterThan(140)
    expect([rows.length, new Set(rows.map(({ userId }) => userId)).size]).toEqual([total, total])
  })

  test('an encrypted write takes effect', async () => {
    const { backend, signIn, server } = await signedIn({ generation })
    const [{ userId }] = await backend.readAll('/system/user/list', { userName: 'clerk' })
    await backend.write({
      method: 'PUT',
      path: '/system/user/resetPwd',
      body: { userId, password: 'fresh-123' },
      encrypted: true,
    })
    expect(await signIn(server, { userName: 'clerk', password: 'fresh-123' })).toMatchObject({
      signedIn: true,
    })
  })

  test('the repeat-submit refusal is an unknown outcome', async () => {
    const { backend } = await signedIn({ generation })
    await backend.write(notice)
    await expect(backend.write(notice)).rejects.toMatchObject(problem('outcome_unknown'))
  })

  test('refusals carry their cause', async () => {
    const { backend, accounts, signIn, server } = await signedIn({ generation })
    await expect(backend.write({ ...notice, body: {} })).rejects.toMatchObject(problem('refused', /不能为空/))
    await expect(backend.read('/no/such')).rejects.toMatchObject(problem('not_found'))
    const { identity } = await signIn(server, { userName: 'clerk', password: 'clerk123' })
    const clerk = await accounts.backend(identity)
    await expect(clerk.write(notice)).rejects.toMatchObject(problem('no_permission'))
  })
})

test('6.x grants go by their 5.x names', async () => {
  const { signIn, server, network, accounts } = await signedIn({ generation: 6 })
  const data = { user: { userId: 7, userName: 'x' }, roles: [], permissions: ['monitor:logininfo:*'] }
  network.intercept = (url) => (url.endsWith('getInfo') ? Response.json({ code: 200, data }) : undefined)
  const { identity } = await signIn(server)
  expect((await accounts.grants(identity)).permissions).toEqual(['monitor:logininfor:*'])
})

describe('when no usable answer comes', () => {
  test.each([
    ['a reset', (request) => request.socket.destroy()],
    ['a 502', (_, response) => response.writeHead(502).end('Bad Gateway')],
    ['a 504 in JSON', (_, response) => response.writeHead(504).end('{"code":504}')],
    ['a garbled body', (_, response) => response.end('{"code":2')],
    ['a body that breaks off', (_, response) => response.write('{', () => response.destroy())],
  ])('%s leaves a write unknown and a read unreachable, each sent once', async (_, handler) => {
    const { backend, network } = await signedIn()
    const broken = await otherServer(handler)
    network.intercept = (_url, init) => fetch(broken, init)
    await expect(backend.write(notice)).rejects.toMatchObject(problem('outcome_unknown', /will not repeat/))
    await expect(backend.read('/system/dept/list')).rejects.toMatchObject(problem('unreachable'))
    expect(network.requests).toHaveLength(2)
  })

  const failure = (cause) => new TypeError('fetch failed', { cause })
  test.each([
    [new DOMException('late', 'TimeoutError'), 'outcome_unknown', /in time/],
    [failure(new Error('net::ERR_CONNECTION_RESET')), 'outcome_unknown', /broke off/],
    [
      failure(Object.assign(new Error(), { code: 'EHOSTUNREACH', syscall: 'read' })),
      'outcome_unknown',
      /broke off/,
    ],
    [
      failure(Object.assign(new Error(), { code: 'EHOSTUNREACH', syscall: 'connect' })),
      'unreachable',
      /not be reached/,
    ],
    [failure(Object.assign(new Error(), { code: 'ENOTFOUND' })), 'unreachable', /by that name/],
    [failure(Object.assign(new Error(), { code: 'DEPTH_ZERO_SELF_SIGNED_CERT' })), 'unreachable', /CA file/],
    [failure(new Error('net::ERR_CERT_AUTHORITY_INVALID')), 'unreachable', /CA file/],
  ])('a write that fails in way %# is told apart', async (error, code, words) => {
    const { backend, network } = await signedIn()
    network.intercept = () => Promise.reject(error)
    await expect(backend.write(notice)).rejects.toMatchObject(problem(code, words))
  })

  test('a write to a backend that is down never left', async () => {
    const { backend, server } = await signedIn()
    await server.close()
    await backend.read('/system/dept/list').catch(() => undefined)
    await backend.read('/system/dept/list').catch(() => undefined)
    await expect(backend.write(notice)).rejects.toMatchObject(problem('unreachable', /ECONNREFUSED/))
  })
})

test('a redirect is named and not followed', async () => {
  const { backend, network } = await signedIn()
  const seen = []
  const elsewhere = await otherServer((request, response) => response.end(String(seen.push(request.url))))
  const moved = await otherServer((_, response) => response.writeHead(307, { location: elsewhere }).end())
  network.intercept = (_, init) => fetch(moved, init)
  await expect(backend.write(notice)).rejects.toMatchObject(problem('unreachable', new RegExp(elsewhere)))
  expect(seen).toEqual([])
})

test('Stop ends a read, and never a write', async () => {
  const { backend } = await signedIn()
  const stopped = backend.until(AbortSignal.abort())
  await expect(stopped.read('/system/dept/list')).rejects.toMatchObject({ name: 'AbortError' })
  await stopped.write(notice)
  expect(await backend.readAll('/system/notice/list', { noticeTitle: '停电' })).toContainEqual(
    expect.objectContaining(notice.body),
  )
})

test.each(['/system/user/..', '/system/user/%2e%2e/role/list', '/system/user/1?x=1', '/system/user/1#'])(
  '%s is not sent',
  async (path) => {
    const { backend, network } = await signedIn()
    await expect(backend.read(path)).rejects.toMatchObject(problem('bad_arguments'))
    expect(network.requests).toEqual([])
  },
)
