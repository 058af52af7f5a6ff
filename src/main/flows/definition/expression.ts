import { compileExpression } from 'filtrex'
import { phrase, type Phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'

/** What an expression can read: `input`, `item`, and the output of each node by its name. */
export type Scope = Readonly<Record<string, unknown>>

const maxLength = 500

const listOf = (value: unknown): unknown[] => [value ?? []].flat()

export function asText(value: unknown): string {
  if (value == null) return ''
  if (Array.isArray(value)) return value.map(asText).join(', ')
  return typeof value === 'object' ? JSON.stringify(value) : String(value as string | number | boolean)
}

const extraFunctions = {
  count: (list: unknown): number => listOf(list).length,
  first: (list: unknown): unknown => listOf(list)[0] ?? null,
  bullets: (list: unknown): string =>
    listOf(list)
      .map((item) => `- ${asText(item)}`)
      .join('\n'),
}
const functions = [...Object.keys(extraFunctions), ...'empty exists abs ceil floor max min round'.split(' ')]
const constants = { true: true, false: false, null: null }
const words = new Set([...Object.keys(constants), ...'and or not in if then else mod'.split(' ')])

/** Own properties only, so no path reaches a prototype. A path through a list reads each of its items. */
function read(value: unknown, name: string): unknown {
  if (Array.isArray(value)) return value.map((item) => read(item, name))
  const isThere = typeof value === 'object' && value !== null && Object.hasOwn(value, name)
  return isThere ? (value as Scope)[name] : null
}

function refusal(source: string, { zh, en }: Phrase): Problem {
  const shown = source.trim().slice(0, 80)
  return new Problem('bad_expression', phrase(`表达式 ${shown}：${zh}`, `The expression ${shown}: ${en}`))
}

const withoutStrings = (source: string): string => source.replaceAll(/"(?:\\.|[^"\\])*"/g, '""')

/** Filtrex has these, and they mislead: a regular expression can hang, 'a' is a name, and 010 is eight. */
const leftOut = /~=|['%?:]|(?<![\w.])(?:0\d+|of\b)/

function compile(source: string): (scope: Scope) => unknown {
  if (source.length > maxLength)
    throw refusal(source, phrase(`超过 ${maxLength} 个字符。`, `it is over ${maxLength} characters.`))
  const [unsupported] = leftOut.exec(withoutStrings(source)) ?? []
  if (unsupported) {
    throw refusal(
      source,
      phrase(
        `不支持 ${unsupported}。文字请写在英文双引号里。`,
        `${unsupported} is not supported. Text goes in double quotes.`,
      ),
    )
  }
  try {
    return compileExpression(source, {
      extraFunctions,
      constants,
      customProp: (path: string, _get: unknown, scope: unknown) => path.split('.').reduce(read, scope),
    })
  } catch {
    throw refusal(
      source,
      phrase(
        '语法有误。请检查括号和引号；比较用 ==、!=、<、>，连接用 and、or、not。',
        'it cannot be read. Check brackets and quotes; compare with ==, !=, < and >, and combine with and, or and not.',
      ),
    )
  }
}

/** The paths that an expression reads. Throws a `Problem` if it is not a sound one. */
export function pathsIn(source: string): string[] {
  compile(source)
  const paths: string[] = []
  for (const [, name = '', isCall] of withoutStrings(source).matchAll(/([a-zA-Z$_][\w$.]*)\s*(\()?/g)) {
    if (words.has(name)) continue
    if (!isCall) paths.push(name)
    else if (!functions.includes(name)) {
      const known = functions.join(', ')
      throw refusal(
        source,
        phrase(`没有函数 ${name}。可用：${known}。`, `there is no function ${name}. There are: ${known}.`),
      )
    }
  }
  return paths
}

export function evaluate(source: string, scope: Scope): unknown {
  const value = compile(source)(scope)
  if (!(value instanceof Error)) return value
  throw refusal(source, phrase(`某个值为空或类型不对（${value.message}）`, value.message))
}

export function holds(source: string, scope: Scope): boolean {
  // A field that was left out, or a node that was not visited, counts as no.
  const value = evaluate(source, scope) ?? false
  if (typeof value === 'boolean') return value
  throw refusal(source, phrase('结果必须是 true 或 false。', 'it must come to true or false.'))
}
