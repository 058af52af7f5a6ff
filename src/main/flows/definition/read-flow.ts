import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Document } from 'yaml'
import type { z } from 'zod'
import english from 'zod/v4/locales/en.js'
import chinese from 'zod/v4/locales/zh-CN.js'
import type { Finding } from '@shared/contract/flows'
import { flowSchema, type Flow } from '@shared/flow'
import { phrase, verbatim, type Phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import { expressionFaults } from './check-expressions'
import { graphFaults } from './check-graph'
import type { Fault, Path } from './fault'

const maxFindings = 20

export interface Reading {
  /** Null unless the text has the shape of a flow. */
  readonly flow: Flow | null
  readonly findings: Finding[]
  /** Where each node is written. */
  readonly lines: Record<string, number>
}

/** Where the path is written, or else as much of it as is. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents
  let offset = 0
  for (const part of path.map(String)) {
    const pair = isMap(node) && node.items.find(({ key }) => isScalar(key) && String(key.value) === part)
    const written = pair ? pair.key : isSeq(node) && node.items[Number(part)]
    if (!isNode(written)) continue
    offset = written.range?.[0] ?? offset
    node = pair ? pair.value : written
  }
  return offset
}

/** Where zod's own words would mislead. */
function plainly({ code, input, path = [] }: z.core.$ZodIssue): Phrase | undefined {
  if (code === 'invalid_key') {
    return phrase(
      '名字只能用小写字母、数字和下划线，并以字母开头。',
      'A name is lower-case letters, digits and underscores, and starts with a letter.',
    )
  }
  if (code !== 'invalid_type') return undefined
  if (path.length === 0)
    return phrase(
      '这不是编排：需要 key、name、start 和 nodes。',
      'This is no flow: one has key, name, start and nodes.',
    )
  const name = String(path.at(-1))
  return input == null ? phrase(`缺少 ${name} 的值。`, `A value for ${name} is missing.`) : undefined
}

function shapeFaults(value: unknown): Fault[] {
  const [zh = [], en = []] = [chinese, english].map(
    (locale) => flowSchema.safeParse(value, { error: locale().localeError, reportInput: true }).error?.issues,
  )
  return en.map((issue, index) => ({
    path: [...issue.path.map(String), ...(issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [])],
    message: plainly(issue) ?? phrase(zh[index]?.message ?? issue.message, issue.message),
  }))
}

/** What pasting from a chat or a web page leaves, which the parser's own message would not name. */
const pasted: readonly [RegExp, Phrase][] = [
  [/^(```|\/\/)/, phrase('请删去带 ``` 或 // 的这一行。', 'remove this line, which has ``` or //.')],
  [
    /[\u00a0\u3000]/,
    phrase('这一行有不换行空格或全角空格。', 'this line has a non-breaking or full-width space.'),
  ],
  [/^[\s-]*\w+：/, phrase('这一行用了全角冒号。', 'this line has a full-width colon.')],
]

/** Reads YAML, and so JSON too. `warningsFor` adds what is amiss in this data folder and not in the flow. */
export function readFlow(source: string, warningsFor = (_flow: Flow): Fault[] => []): Reading {
  const lineCounter = new LineCounter()
  const document = parseDocument(source, { lineCounter, prettyErrors: false, logLevel: 'error' })
  const finding = (offset: number, path: Path, message: Phrase): Finding => {
    const { line, col } = lineCounter.linePos(offset)
    return { severity: 'error', line: Math.max(line, 1), column: col, path: path.join('.'), message }
  }
  const unreadable = (offset: number, cause: Phrase): Reading => ({
    flow: null,
    lines: {},
    findings: [
      finding(offset, [], phrase(`YAML 格式有误：${cause.zh}`, `This is not valid YAML: ${cause.en}`)),
    ],
  })
  const placed = (faults: readonly Fault[]): Finding[] => {
    const all = faults.map(({ path, message }) => finding(offsetOf(document, path), path, message))
    // A text that stands for both languages would have each of its faults twice.
    const distinct = new Map(all.map((each) => [`${each.line} ${each.message.en}`, each]))
    return [...distinct.values()].toSorted((a, b) => a.line - b.line).slice(0, maxFindings)
  }

  const [broken] = document.errors
  if (broken) {
    const text = source.split('\n')[lineCounter.linePos(broken.pos[0]).line - 1] ?? ''
    return unreadable(
      broken.pos[0],
      pasted.find(([pattern]) => pattern.test(text))?.[1] ?? verbatim(broken.message),
    )
  }
  let value: unknown
  try {
    // Through JSON, which refuses an alias that holds itself.
    value = JSON.parse(JSON.stringify(document.toJS()))
  } catch (error) {
    return unreadable(0, verbatim(String(error)))
  }

  const flow = flowSchema.safeParse(value).data
  if (!flow) return { flow: null, lines: {}, findings: placed(shapeFaults(value)) }
  const errors = placed([...graphFaults(flow), ...expressionFaults(flow)])
  const warnings = placed(warningsFor(flow)).map((each): Finding => ({ ...each, severity: 'warning' }))
  const lines = Object.keys(flow.nodes).map(
    (name) => [name, lineCounter.linePos(offsetOf(document, ['nodes', name])).line] as const,
  )
  return { flow, lines: Object.fromEntries(lines), findings: [...errors, ...warnings] }
}

/** Refuses a flow that has any error, with the place of each. */
export function requireFlow(source: string): Flow {
  const { flow, findings } = readFlow(source)
  if (flow && findings.length === 0) return flow
  const lines = findings.map(({ line, path, message: { zh, en } }) => {
    const place = path && ` (${path})`
    return phrase(`第 ${line} 行${place}：${zh}`, `Line ${line}${place}: ${en}`)
  })
  throw new Problem(
    'bad_flow',
    phrase(lines.map(({ zh }) => zh).join('\n'), lines.map(({ en }) => en).join('\n')),
  )
}
