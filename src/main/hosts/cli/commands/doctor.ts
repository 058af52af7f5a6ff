import { writeFile } from 'node:fs/promises'
import type { Command } from 'commander'
import { cannotWrite } from '../backup/files'
import { exitCodes, type Run } from '../command'

export function register(program: Command, run: Run): void {
  program
    .command('doctor')
    .description('check the database, keychain, proxy, backend, model and each MCP server')
    .option('--report <file>', 'also write the report, which holds no secret, to a new file')
    .action(({ report: path }: { report?: string }) =>
      run(async ({ client, terminal }) => {
        const { ok, checks, report } = await client('doctor.run', { language: terminal.language })
        if (terminal.json) {
          const said = checks.map(({ id, status, detail }) => ({ id, status, detail: terminal.say(detail) }))
          terminal.printJson({ ok, checks: said })
        } else terminal.print(report.trimEnd())
        if (path)
          await writeFile(path, report, { flag: 'wx' }).catch((error: Error) =>
            Promise.reject(cannotWrite(path, error)),
          )
        return ok ? exitCodes.done : exitCodes.failed
      }),
    )
}
