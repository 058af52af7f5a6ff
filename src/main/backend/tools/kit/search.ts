import type { Arguments } from '@shared/call'
import type { ToolResult } from '@shared/result'
import type { Backend, Page } from '../../backend'
import { isSame } from './changes'
import { listResult, pageOf, type Paging } from './lists'
import { stored, type RecordKind } from './record-kind'

type Texts = readonly (string | null | undefined)[]

/** The backend reads `%` and `_` in a filter as wildcards. Here they are text. */
export function mentions(texts: Texts, keyword: string | undefined): boolean {
  const wanted = keyword?.toLowerCase()
  return !wanted || texts.some((text) => text?.toLowerCase().includes(wanted))
}

export function isNamed(texts: Texts, name: string): boolean {
  return texts.some((text) => text?.toLowerCase() === name.toLowerCase())
}

/** A test for rows whose fields equal the filters that were given. */
export function fitting<Row>(kind: RecordKind<Row>, filters: Arguments): (row: Row) => boolean {
  const wanted = Object.entries(stored(kind, filters))
  return (row) => wanted.every(([property, value]) => isSame(row[property as keyof Row], value))
}

const askThePerson =
  'Several records fit this name. If the person means one of them and has not said which, give them the choices, with each one’s full path or department, and ask. Never guess.'

type Search = Paging & { readonly keyword?: string }

/** Puts the records that bear exactly this name first, and says so where the name does not pick out one. */
export function searchPage<Row>(
  found: Row[],
  namesOf: (row: Row) => Texts,
  args: Search,
): Page<Row> & { readonly note: { readonly ambiguous?: string } } {
  const { keyword } = args
  const exact = new Set(keyword ? found.filter((row) => isNamed(namesOf(row), keyword)) : [])
  const rows = [...exact, ...found.filter((row) => !exact.has(row))]
  const isAmbiguous = !!keyword && rows.length > 1 && exact.size !== 1
  return { ...pageOf(rows, args), note: isAmbiguous ? { ambiguous: askThePerson } : {} }
}

export function searchResult<Row>(
  kind: RecordKind<Row>,
  found: Row[],
  namesOf: (row: Row) => Texts,
  args: Search,
  backend: Backend,
): ToolResult {
  const page = searchPage(found, namesOf, args)
  return listResult(kind, page, args, backend, page.note)
}
