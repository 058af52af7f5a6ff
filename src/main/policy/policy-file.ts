import { readFile, stat } from 'node:fs/promises'
import { dirname, resolve } from 'node:path'
import { getNodeValue, parseTree, visit } from 'jsonc-parser'
import type { PolicyKey } from '@shared/contract/policy'
import { phrase, type Phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import { checkJsonc, jsoncOptions } from '../jsonc'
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
function refuseRepeatedKeys(text: string): void {
  const open: Set<string>[] = []
  visit(text, {
    onObjectBegin: () => void open.push(new Set()),
    onObjectEnd: () => void open.pop(),
    onObjectProperty(key, _offset, _length, line) {
      if (open.at(-1)?.has(key))
        throw new Problem(
          'bad_json',
          phrase(`第 ${line + 1} 行重复了键 ${key}`, `line ${line + 1} repeats the key ${key}`),
        )
      open.at(-1)?.add(key)
    },
  })
}

function parseJson(text: string): unknown {
  checkJsonc(text, (fault) => new Problem('bad_json', fault))
  refuseRepeatedKeys(text)
  const tree = parseTree(text, [], jsoncOptions)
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
