import type { Command } from 'commander'
import { phrase } from '@shared/phrase'
import { exitCodes, type Run } from '../command'

export function register(program: Command, run: Run): void {
  program
    .command('audit')
    .description('work with the audit log')
    .command('verify')
    .description('check that no row of the audit log was edited or removed')
    .action(() =>
      run(async ({ client, terminal }) => {
        const { summary, faults, limits, ...verdict } = await client('audit.verify', {})
        if (terminal.json) {
          const [faultTexts, limitTexts] = [faults, limits].map((all) =>
            all.map((text) => terminal.say(text)),
          )
          terminal.printJson({ ...verdict, faults: faultTexts, limits: limitTexts })
        } else {
          for (const line of [summary, ...faults, ...limits]) terminal.print(line)
          if (verdict.head) terminal.print(phrase(`链头：${verdict.head}`, `Head: ${verdict.head}`))
        }
        return verdict.ok ? exitCodes.done : exitCodes.failed
      }),
    )
}
