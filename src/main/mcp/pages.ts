import type { Session } from './session'

export const maxPages = 200

export interface List {
  readonly items: unknown[]
  /** The server had more pages than are read. */
  readonly cut: boolean
}

/** Every page of a list. An empty cursor is a cursor, and some servers repeat one for ever. */
export async function listAll(session: Session, method: string, key: string): Promise<List> {
  const pages: unknown[][] = []
  const seen = new Set<string>()
  let cursor: string | undefined
  while (pages.length < maxPages) {
    const { [key]: items, nextCursor } = await session.request(method, cursor === undefined ? {} : { cursor })
    pages.push(Array.isArray(items) ? items : [])
    if (typeof nextCursor !== 'string' || seen.has(nextCursor)) return { items: pages.flat(), cut: false }
    cursor = nextCursor
    seen.add(cursor)
  }
  return { items: pages.flat(), cut: true }
}

export const emptyList: List = { items: [], cut: false }
