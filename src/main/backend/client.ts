import { z } from 'zod'
import { defaultTimeZone } from '@shared/contract/accounts'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Fetch } from '../host'
import type { AccountFacts } from './account'
import { webAddressOf } from './address'
import type { Backend, Page, Query, Write } from './backend'
import { dialects, translate } from './dialect'
import { dataOf, expectShape } from './envelope'
import { exchange, type ApiRequest } from './exchange'
import type { WithToken } from './keeper'
import { refuseFilteredText } from './markup-filter'
import { bearerOf } from './sign-in'

const writeTimeoutMs = 60_000
const bulkPageSize = 1000
const maxRows = 100_000

const pageSchema = z.object({ rows: z.array(z.unknown()), total: z.coerce.number() })

function tooManyRows(total: number): Problem {
  return new Problem(
    'too_many_rows',
    phrase(
      `共有 ${total} 条记录，一次最多读取 ${maxRows} 条。请缩小查询范围。`,
      `There are ${total} rows, and at most ${maxRows} are read at once. Narrow the search.`,
    ),
  )
}

export function createBackend(
  fetch: Fetch,
  account: AccountFacts,
  withToken: WithToken,
  signal?: AbortSignal,
): Backend {
  const { server, generation, profile, grants } = account
  const dialect = dialects[generation]

  function call<Data>(request: Omit<ApiRequest, 'address'>): Promise<Data> {
    const { path, toServer, fromServer } = translate(dialect, request.path)
    const translated = { ...request, path, query: toServer(request.query), body: toServer(request.body) }
    return withToken(async (token) => {
      const answer = await exchange(fetch, {
        ...translated,
        address: server.address,
        bearer: bearerOf(server, token),
      })
      return fromServer(dataOf(answer)) as Data
    })
  }

  async function readPage<Row>(
    path: string,
    query: Query,
    page: { number: number; size: number },
  ): Promise<Page<Row>> {
    const data = await call({ path, query: { ...query, pageNum: page.number, pageSize: page.size }, signal })
    const { rows, total } = expectShape(pageSchema, data, path)
    // Asked for a page past the end, the server answers with the first one again.
    const pastTheEnd = page.number > 1 && (page.number - 1) * page.size >= total
    return { rows: pastTheEnd ? [] : (rows as Row[]), total }
  }

  async function readAll<Row>(path: string, query: Query = {}): Promise<Row[]> {
    let page = await readPage<Row>(path, query, { number: 1, size: bulkPageSize })
    if (page.total > maxRows) throw tooManyRows(page.total)
    const rows = [...page.rows]
    // A server may cap the size of a page, and its first page shows where.
    const size = rows.length
    for (let number = 2; page.rows.length > 0 && rows.length < page.total; number++) {
      page = await readPage<Row>(path, query, { number, size })
      rows.push(...page.rows)
    }
    return rows
  }

  async function write<Data>(change: Write): Promise<Data> {
    refuseFilteredText(change)
    const { method, path, query, body } = change
    const publicKey =
      change.encrypted && account.encrypts ? (server.publicKey ?? dialect.stockPublicKey) : null
    return call({ method, path, query, body, publicKey, changes: true, timeoutMs: writeTimeoutMs })
  }

  return {
    generation,
    profile,
    grants,
    readPage,
    readAll,
    write,
    address: server.address,
    webAddress: webAddressOf(server.address),
    timeZone: server.timeZone ?? defaultTimeZone,
    read: (path, query) => call({ path, query, signal }),
    until: (until) => createBackend(fetch, account, withToken, until),
  }
}
