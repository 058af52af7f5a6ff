import { parseDocument, visit } from 'yaml'
import { maxCaseFileBytes } from '@shared/contract/evals'
import type { TransferredFile } from '@shared/contract/route'
import { matches, matchesAny } from '@shared/patterns'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import { badFile, textOf } from '../brought-file'
import { parseOrRefuse } from '../validation'
import { caseFileSchema, maxCases, type Case } from './case-format'

const shipped = import.meta.glob<string>('../../../evals/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
})

function sourceOf({ name: path, base64 }: TransferredFile): [string, string] {
  const bytes = Buffer.from(base64, 'base64')
  if (bytes.length <= maxCaseFileBytes) return [path, textOf({ path, bytes })]
  const limit = `${maxCaseFileBytes / 1e6} MB`
  throw badFile(
    path,
    phrase(`超过 ${limit}，请拆成几个文件。`, `over ${limit}. Split it into several files.`),
  )
}

const maxExpandedMegabytes = 10

/** Through JSON, which refuses an alias that holds itself. */
function expanded(value: unknown): unknown {
  let length = 0
  const counted = (key: string, part: unknown): unknown => {
    length += key.length + (typeof part === 'string' ? part.length : 1)
    if (length <= maxExpandedMegabytes * 1e6) return part
    throw new Error(`Its aliases come to over ${maxExpandedMegabytes} MB`)
  }
  return JSON.parse(JSON.stringify(value, counted))
}

/** Reads YAML, and so JSON too. */
function valueIn(path: string, source: string): unknown {
  try {
    const document = parseDocument(source, { logLevel: 'error' })
    if (document.errors[0]) throw document.errors[0]
    visit(document, {
      // A long id or a leading zero stays as it was written.
      Scalar(_, node) {
        if (typeof node.value === 'number' && String(node.value) !== node.source) node.value = node.source
      },
    })
    // Every case may use one anchor.
    return expanded(document.toJS({ maxAliasCount: maxCases }))
  } catch (error) {
    const { message } = error as Error
    throw badFile(path, phrase(`YAML 格式有误：${message}`, `not valid YAML: ${message}`))
  }
}

export function badCase(name: string, zh: string, en: string): Problem {
  return new Problem('bad_case', phrase(`用例 ${name}：${zh}`, `Case ${name}: ${en}`))
}

/** A slip in `never` would otherwise pass unseen. */
function requireTools({ name, reject, expect }: Case, toolNames: readonly string[]): void {
  const unknown = [...reject, ...expect.never, ...expect.calls.flatMap(({ tool }) => tool)].find(
    (pattern) => !toolNames.some((tool) => matches(pattern, tool)),
  )
  if (unknown === undefined) return
  throw badCase(
    name,
    `没有名为 ${unknown} 的内置工具，见 deskhand tools。`,
    `no built-in tool is named ${unknown}. See deskhand tools.`,
  )
}

/** With no files, the shipped cases. With no patterns in `only`, all of them. */
export function readCases(files: TransferredFile[], only: string[], toolNames: readonly string[]): Case[] {
  const cases = (files.length > 0 ? files.map(sourceOf) : Object.entries(shipped)).flatMap(
    ([path, source]) => parseOrRefuse(caseFileSchema, valueIn(path, source), 'bad_file', path).cases,
  )
  const names = new Set<string>()
  for (const each of cases) {
    if (names.has(each.name))
      throw badCase(each.name, '名字重复了，请改掉一个。', 'the name is used twice. Change one.')
    names.add(each.name)
    requireTools(each, toolNames)
  }
  const unmatched = only.find((pattern) => !cases.some(({ name }) => matches(pattern, name)))
  if (unmatched !== undefined) {
    const some = [...names].slice(0, 3).join(', ')
    throw badCase(unmatched, `没有这个用例。名字形如：${some}。`, `there is none. Names look like: ${some}.`)
  }
  return cases.filter(({ name }) => only.length === 0 || matchesAny(only, name))
}
