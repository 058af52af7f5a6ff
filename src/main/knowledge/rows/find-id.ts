import type { CallRequest } from '@shared/call'
import { phrase, type Phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Table, ToolResult } from '@shared/result'
import type { Picker } from '@shared/tool'
import { searchTools } from '../../agents/picker'

export type FindId = (picker: Picker, name: string) => Promise<string>
type Listed = Table['rows'][number]

/** The columns that a record may be named by, and the one that tells namesakes apart. */
const kinds: Record<Picker, { noun: Phrase; names: string[]; detail: string }> = {
  dept: { noun: phrase('部门', 'department'), names: ['dept_name', 'dept_path'], detail: 'dept_path' },
  role: { noun: phrase('角色', 'role'), names: ['role_name', 'role_key'], detail: 'role_key' },
  post: { noun: phrase('岗位', 'post'), names: ['post_name', 'post_code'], detail: 'post_code' },
  user: { noun: phrase('用户', 'user'), names: ['user_name', 'nick_name'], detail: 'user_name' },
}
const maxChoicesShown = 8

const pathOf = (text: unknown): string[] =>
  String(text)
    .normalize('NFKC')
    .toLowerCase()
    .split(/\s*[/\\>›]\s*/)

/** The whole name must fit, after any of its parents' names: a part of a name is never taken for it. */
function bears(record: Listed, picker: Picker, name: string): boolean {
  const parents = pathOf(name)
  const own = parents.pop()
  return kinds[picker].names.some((column) => {
    const path = pathOf(record[column])
    return path.pop() === own && parents.every((parent) => path.includes(parent))
  })
}

function onlyId(records: readonly Listed[], picker: Picker, name: string): string {
  const { noun, detail } = kinds[picker]
  const fitting = records.filter((record) => bears(record, picker, name))
  const [first, second] = fitting
  if (first && !second) return String(first[`${picker}_id`])
  if (!first) {
    throw new Problem(
      'not_found',
      phrase(
        `找不到名为“${name}”的${noun.zh}，请核对名称。`,
        `No ${noun.en} is named “${name}”. Check the name.`,
      ),
    )
  }
  const choices = fitting
    .slice(0, maxChoicesShown)
    .map((record) => record[detail])
    .join('; ')
  throw new Problem(
    'ambiguous',
    phrase(
      `有 ${fitting.length} 个${noun.zh}都叫“${name}”：${choices}。请说明是哪一个。`,
      `${fitting.length} ${noun.en}s are named “${name}”: ${choices}. Say which is meant.`,
    ),
  )
}

/** Turns names into ids by the search tools, with one read for each kind of record. */
export function idFinder(read: (request: CallRequest) => Promise<ToolResult>): FindId {
  const lists = new Map<string, Promise<ToolResult>>()
  return async (picker, name) => {
    // A company can have too many users to read them all.
    const keyword = picker === 'user' ? name : undefined
    const key = `${picker} ${keyword}`
    const list = lists.get(key) ?? read({ tool: searchTools[picker], arguments: { keyword, all_rows: true } })
    lists.set(key, list)
    const records = (await list).blocks.flatMap((block) => (block.kind === 'table' ? block.rows : []))
    return onlyId(records, picker, name)
  }
}
