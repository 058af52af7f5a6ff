import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Write } from './backend'

/** Notice bodies are HTML, so the server leaves this one path alone. */
const unfilteredPath = '/system/notice'

interface Text {
  readonly field: string
  readonly text: string
}

/** Keys and strings, in the order in which JSON has them. */
function textsIn(value: unknown, field: string): Text[] {
  if (typeof value === 'string') return [{ field, text: value }]
  if (typeof value !== 'object' || value === null) return []
  if (Array.isArray(value)) return value.flatMap((item) => textsIn(item, field))
  return Object.entries(value).flatMap(([key, item]) => [{ field: key, text: key }, ...textsIn(item, key)])
}

/** The fields that hold the first `<` and the `>` that follows it. */
function fieldsAroundTag(texts: readonly Text[]): string[] {
  let opener: string | undefined
  for (const { field, text } of texts) {
    const from = opener === undefined ? text.indexOf('<') : 0
    if (from < 0) continue
    opener ??= field
    if (text.includes('>', from)) return [...new Set([opener, field])]
  }
  return []
}

/**
 * On POST and PUT the server silently deletes whatever is shaped like `<…>` from each parameter, and from the
 * JSON as one text, so that a `<` in one field and a `>` in a later one take all that lies between them.
 */
export function refuseFilteredText({ method, path, query = {}, body }: Write): void {
  if (method === 'GET' || method === 'DELETE' || path === unfilteredPath) return
  const parameters = Object.entries(query).map(([name, value]) => textsIn(value, name))
  const fields = [textsIn(body, 'body'), ...parameters].map(fieldsAroundTag).find(({ length }) => length > 0)
  if (!fields) return
  throw new Problem(
    'filtered_text',
    phrase(
      `${fields.join(' 和 ')} 中有形如 <…> 的内容，后台会悄悄删掉它，所以没有发送。请改用全角的＜＞，或换一种写法。`,
      `The text in ${fields.join(' and ')} is shaped like <…>, which the backend silently deletes, so nothing was sent. Use the full-width ＜ and ＞, or reword it.`,
    ),
  )
}
