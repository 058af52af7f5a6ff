import { basename, dirname, resolve } from 'node:path'
import { maxImportBytes, type ImportEntry } from '@shared/contract/mcp'
import { phrase, type Phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import { exitCodes, type Session } from '../command'
import { readFileUpTo } from '../read-file'
import { stopped } from '../terminal'

/** A project's own file lies in a folder such as `.vscode`, inside the folder that it calls the workspace. */
function workspaceValues(path: string): Record<string, string> {
  const folder = dirname(resolve(path))
  if (!/^\.(?:vscode|cursor)$/.test(basename(folder))) return {}
  return { workspaceFolder: dirname(folder), workspaceFolderBasename: basename(dirname(folder)) }
}

function remarks({ enabled, replaces, volatile }: ImportEntry): Phrase[] {
  return [
    replaces && phrase('已替换同名的服务器。', 'It replaces the server of that name.'),
    !enabled && phrase('文件中已停用，所以保持停用。', 'The file has it disabled, so it stays disabled.'),
    volatile &&
      phrase(
        '系统钥匙串不可用，它的密钥没有保存。请在配置中写 ${env:名称} 以从环境变量读取。',
        'There is no keychain, so its secrets were not kept. Write ${env:NAME} in the file to read them from the environment.',
      ),
  ].filter((remark) => remark !== false)
}

export async function importFile({ client, terminal }: Session, path: string): Promise<number> {
  const request = { source: await readFileUpTo(path, maxImportBytes), values: workspaceValues(path) }
  const entries = terminal.interactive ? await client('mcp.previewImport', request) : []
  for (const { name, description, secret } of entries.flatMap(({ variables }) => variables)) {
    const value = request.values[name] ?? (await terminal.question(`${description || name}: `, { secret }))
    if (value === undefined) throw new Problem('stopped', stopped)
    request.values[name] = value
  }
  terminal.interrupted.throwIfAborted()

  const report = await client('mcp.import', request)
  if (terminal.json) {
    terminal.printJson(
      report.map((entry) => ({
        name: entry.name,
        target: entry.target,
        imported: !entry.problem,
        enabled: entry.enabled && !entry.problem,
        notes: entry.problem ? [] : remarks(entry).map((remark) => terminal.say(remark)),
        error: entry.problem && terminal.say(entry.problem.message),
      })),
    )
  } else {
    for (const entry of report) {
      const { name, target, settings, problem } = entry
      terminal.print(problem ? `✗ ${name}: ${terminal.say(problem.message)}` : `✓ ${name}: ${target}`)
      if (problem) continue
      if (settings.length > 0) terminal.print(`    ${settings.join(', ')}`)
      for (const remark of remarks(entry)) terminal.print(`    ${terminal.say(remark)}`)
    }
  }
  return report.some(({ problem }) => problem) ? exitCodes.failed : exitCodes.done
}
