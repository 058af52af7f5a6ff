import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, type Document } from 'yaml'
import english from 'zod/v4/locales/en.js'
import chinese from 'zod/v4/locales/zh-CN.js'
import type { Finding } from '@shared/contract/flows'
import { flowSchema, type Flow } from '@shared/flow'
import { phrase, type Phrase } from '@shared/phrase'
import { Problem, problemData } from '@shared/problem'
import { expressionFaults } from './check-expressions'
import { graphFaults } from './check-graph'
import { fault, type Fault, type Path } from './fault'

const maxFindings = 20

export interface Reading {
  /** Null unless the text has the shape of a flow. */
  readonly flow: Flow | null
  readonly findings: Finding[]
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

function shapeFaults(value: unknown): Fault[] {
  const [zh = [], en = []] = [chinese, english].map(
    (locale) => flowSchema.safeParse(value, { error: locale().localeError }).error?.issues,
  )
  return en.map((issue, index) => {
    const path = [
      ...issue.path.map(String),
      ...(issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : []),
    ]
    return issue.code === 'invalid_key'
      ? fault(
          path,
          '名字只能用小写字母、数字和下划线，并以字母开头。',
          'A name is lower-case letters, digits and underscores, and starts with a letter.',
        )
      : fault(path, zh[index]?.message ?? issue.message, issue.message)
  })
}

/** Reads YAML, and so JSON too. `warningsFor` adds what is amiss in this data folder and not in the flow. */
export function readFlow(source: string, warningsFor = (_flow: Flow): Fault[] => []): Reading {
  const lineCounter = new LineCounter()
  const document = parseDocument(source, { lineCounter, prettyErrors: false, logLevel: 'error' })
  const finding = (offset: number, path: Path, message: Phrase): Finding => {
    const { line, col } = lineCounter.linePos(offset)
    return { severity: 'error', line: Math.max(line, 1), column: col, path: path.join('.'), message }
  }
  const unreadable = (offset: number, cause: string): Reading => ({
    flow: null,
    findings: [finding(offset, [], phrase(`YAML 格式有误：${cause}`, `This is not valid YAML: ${cause}`))],
  })
  const placed = (faults: readonly Fault[]): Finding[] => {
    const all = faults.map(({ path, message }) => finding(offsetOf(document, path), path, message))
    // A text that stands for both languages would have each of its faults twice.
    const distinct = new Map(all.map((each) => [`${each.line} ${each.message.en}`, each]))
    return [...distinct.values()].toSorted((a, b) => a.line - b.line).slice(0, maxFindings)
  }

  const [broken] = document.errors
  if (broken) return unreadable(broken.pos[0], broken.message)
  let value: unknown
  try {
    // Through JSON, which refuses an alias that holds itself.
    value = JSON.parse(JSON.stringify(document.toJS()))
  } catch (error) {
    return unreadable(0, error instanceof Error ? error.message : problemData(error).message.en)
  }

  const flow = flowSchema.safeParse(value).data
  if (!flow) return { flow: null, findings: placed(shapeFaults(value)) }
  const errors = placed([...graphFaults(flow), ...expressionFaults(flow)])
  const warnings = placed(warningsFor(flow)).map((each): Finding => ({ ...each, severity: 'warning' }))
  return { flow, findings: [...errors, ...warnings] }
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
