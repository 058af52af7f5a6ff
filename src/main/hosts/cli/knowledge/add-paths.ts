import { readdir, readFile, realpath, stat } from 'node:fs/promises'
import { basename, join, resolve } from 'node:path'
import type { Addition } from '@shared/contract/knowledge'
import { checkDocument, isClutter } from '@shared/document'
import { phrase, type Phrase } from '@shared/phrase'
import { Problem, problemData } from '@shared/problem'
import { exitCodes, type Session } from '../command'

interface Entry {
  readonly path: string
  /** From the folder that was named, as the window would name it. */
  readonly name: string
  readonly inFolder: boolean
}
type Outcome = Addition | { status: 'skipped' | 'failed'; error: Phrase }

const words: Record<Addition['status'], Phrase> = {
  added: phrase('已添加', 'added'),
  updated: phrase('已更新', 'updated'),
  unchanged: phrase('没有变化', 'unchanged'),
}

function cannotRead({ code }: Pick<NodeJS.ErrnoException, 'code'>): never {
  throw new Problem(
    'cannot_read',
    phrase(
      `无法读取（${code}），请检查路径和权限。`,
      `It cannot be read (${code}). Check the path and its permissions.`,
    ),
  )
}

/** Whatever cannot be listed is taken for a file, and fails as one. `seen` ends a loop of links. */
async function* walk(entry: Entry, seen: Set<string>): AsyncGenerator<Entry> {
  const path = await realpath(entry.path).catch(() => entry.path)
  if (seen.has(path)) return
  seen.add(path)
  const names = await readdir(path).catch(() => undefined)
  if (!names) return yield { ...entry, path }
  for (const name of names.filter((one) => !isClutter(one)).sort()) {
    yield* walk({ path: join(path, name), name: `${entry.name}/${name}`, inFolder: true }, seen)
  }
}

async function add({ client }: Session, { path, name, inFolder }: Entry): Promise<Outcome> {
  try {
    const file = await stat(path).catch(cannotRead)
    if (!file.isFile()) cannotRead({ code: file.isDirectory() ? 'EACCES' : 'EINVAL' })
    checkDocument(name, file.size)
    const base64 = await readFile(path, 'base64').catch(cannotRead)
    return await client('knowledge.addFile', { file: { name, base64 }, path })
  } catch (error) {
    const { code, message } = problemData(error)
    return { status: inFolder && code === 'not_a_document' ? 'skipped' : 'failed', error: message }
  }
}

export async function addPaths(session: Session, paths: readonly string[]): Promise<number> {
  const { client, terminal } = session
  const { interrupted } = terminal
  interrupted.addEventListener('abort', () => void client('knowledge.cancel', {}))

  const report = []
  const seen = new Set<string>()
  for (const path of paths.map((given) => resolve(given))) {
    for await (const entry of walk({ path, name: basename(path), inFolder: false }, seen)) {
      interrupted.throwIfAborted()
      const outcome = await add(session, entry)
      const read = 'error' in outcome ? undefined : outcome
      const error = 'error' in outcome ? terminal.say(outcome.error) : null
      const caution = read?.caution ? terminal.say(read.caution) : null
      const { name } = entry
      report.push({ name, status: outcome.status, passages: read?.passages ?? 0, caution, error })
      if (terminal.json) continue
      if (read)
        terminal.print(`✓ ${name}: ${terminal.say(words[read.status])}${caution ? ` (${caution})` : ''}`)
      else terminal.print(`${outcome.status === 'failed' ? '✗' : '-'} ${name}: ${error}`)
    }
  }
  if (report.length === 0) {
    throw new Problem('empty', phrase('文件夹中没有文件。', 'There are no files in that folder.'))
  }
  if (terminal.json) terminal.printJson(report)

  try {
    while (!interrupted.aborted && (await client('knowledge.embed', {})).unembedded > 0);
  } catch (error) {
    const { zh, en } = problemData(error).message
    terminal.note(
      phrase(
        `嵌入未完成，关键词查找不受影响。${zh}`,
        `Embedding is unfinished; search by words works. ${en}`,
      ),
    )
  }
  return report.some(({ status }) => status === 'failed') ? exitCodes.failed : exitCodes.done
}
