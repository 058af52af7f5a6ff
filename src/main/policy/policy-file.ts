import { readFile, stat } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { getNodeValue, parseTree, printParseErrorCode, type Node, type ParseError } from 'jsonc-parser'
import type { PolicyKey } from '@shared/contract/policy'
import { phrase, type Phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import { parseOrRefuse } from '../validation'
import { policySchema, type Policy } from './policy'

const maxMegabytes = 1

export interface PolicyFile {
  readonly path: string
  readonly policy: Policy
  /** The keys that it sets, as against those that have their defaults. */
  readonly keys: readonly PolicyKey[]
}

function refusal(path: string, { zh, en }: Phrase): Problem {
  return new Problem(
    'bad_policy',
    phrase(
      `策略文件 ${path} 无法使用，Deskhand 没有启动：${zh}。请改正该文件，或联系 IT。`,
      `Deskhand did not start, because the policy file ${path} cannot be used: ${en}. Correct the file, or ask IT.`,
    ),
  )
}

async function readText(path: string): Promise<string> {
  if ((await stat(path)).size > maxMegabytes * 1e6) {
    throw new Problem('too_large', phrase(`它超过了 ${maxMegabytes} MB`, `it is over ${maxMegabytes} MB`))
  }
  const bytes = await readFile(path)
  const { detect } = await import('chardet')
  // Any other encoding is refused: a guess at so short a text would garble its paths without a word.
  return new TextDecoder(detect(bytes)?.match(/^UTF-16.E$/)?.[0], { fatal: true }).decode(bytes)
}

/** JSON lets the later of two equal keys win, which would drop a restriction without a word. */
function repeatedKey({ type, children = [] }: Node): Node | undefined {
  const keys = type === 'object' ? children.flatMap((property) => property.children?.[0] ?? []) : []
  return (
    keys.find((key, at) => keys.findIndex(({ value }) => value === key.value) < at) ??
    children.map(repeatedKey).find(Boolean)
  )
}

function parseJson(text: string): unknown {
  const mistake = (offset: number, zh: string, en: string): Problem => {
    const line = text.slice(0, offset).split(/\r\n?|\n/).length
    return new Problem('bad_json', phrase(`第 ${line} 行${zh}`, `line ${line} ${en}`))
  }
  const errors: ParseError[] = []
  const tree = parseTree(text, errors, { allowTrailingComma: true })
  if (errors[0]) {
    const kind = printParseErrorCode(errors[0].error)
    throw mistake(errors[0].offset, `不是有效的 JSON（${kind}）`, `is not valid JSON (${kind})`)
  }
  const repeated = tree && repeatedKey(tree)
  if (repeated)
    throw mistake(repeated.offset, `重复了键 ${repeated.value}`, `repeats the key ${repeated.value}`)
  return tree && getNodeValue(tree)
}

/** Undefined only if the file is `optional` and is not there. Any other trouble stops the app. */
export async function readPolicyFile(
  path: string,
  { optional = false } = {},
): Promise<PolicyFile | undefined> {
  try {
    const written = parseJson(await readText(path))
    const policy = parseOrRefuse(policySchema, written, 'bad_policy')
    return {
      path,
      keys: Object.keys(written as object) as PolicyKey[],
      policy: { ...policy, packs: policy.packs.map((pack) => resolve(dirname(path), pack)) },
    }
  } catch (error) {
    if (error instanceof Problem) throw refusal(path, error.phrase)
    const { code, message } = error as NodeJS.ErrnoException
    if (code === 'ERR_ENCODING_INVALID_ENCODED_DATA')
      throw refusal(path, phrase('它不是以 UTF-8 保存的', 'it is not saved as UTF-8'))
    if (code !== 'ENOENT')
      throw refusal(path, phrase(`无法读取（${message}）`, `it cannot be read (${message})`))
    if (!optional) throw refusal(path, phrase('文件不存在', 'there is no such file'))
    return undefined
  }
}
