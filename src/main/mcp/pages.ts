import type { Session } from './session'

const maxPages = 200

/** Every page of a list. An empty cursor is a cursor, and some servers repeat one for ever. */
export async function listAll(session: Session, method: string, key: string): Promise<unknown[]> {
  const pages: unknown[][] = []
  const seen = new Set<string>()
  let cursor: string | undefined
  while (pages.length < maxPages) {
    const { [key]: items, nextCursor } = await session.request(method, cursor === undefined ? {} : { cursor })
    pages.push(Array.isArray(items) ? items : [])
    if (typeof nextCursor !== 'string' || seen.has(nextCursor)) break
    cursor = nextCursor
    seen.add(cursor)
  }
  return pages.flat()
}
