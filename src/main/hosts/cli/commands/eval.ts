import { InvalidArgumentError, type Command } from 'commander'
import { entryAgentKey } from '@shared/agent'
import { maxRepeats, maxVariants, type Variant } from '@shared/contract/evals'
import { nonBlank } from '../arguments'
import type { Run } from '../command'
import type { EvalOptions } from '../evals/evaluate'

function repeatable<Value>(parse: (text: string) => Value): (text: string, earlier?: Value[]) => Value[] {
  return (text, earlier = []) => [...earlier, parse(text)]
}

function repeats(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= maxRepeats) return Number(text)
  throw new InvalidArgumentError(`Expected a whole number from 1 to ${maxRepeats}.`)
}

function promptVersion(text: string): Variant['prompt'] {
  const [, agentKey = entryAgentKey, version] = /^(?:([a-z0-9-]+):)?v?(\d+)$/.exec(text) ?? []
  if (version) return { agentKey, version: Number(version) }
  throw new InvalidArgumentError('Expected a version such as 2, or an expert’s, such as people:2.')
}

export function register(program: Command, run: Run): void {
  program
    .command('eval')
    .description('play cases against a fresh demo company, and judge the model by what it did')
    .argument('[file...]', 'case files; with none, the shipped cases')
    .option('--only <name>', 'the cases to run, where * is any text; may be repeated', repeatable(nonBlank))
    .option('--repeat <count>', 'how often each case is played', repeats, 1)
    .option('--model <name>', 'the model; repeat it to compare', repeatable(nonBlank))
    .option('--prompt <version>', 'the prompt version; repeat it to compare', repeatable(promptVersion))
    .action((paths: string[], options: EvalOptions, command: Command) => {
      if ((options.model?.length ?? 1) * (options.prompt?.length ?? 1) > maxVariants)
        command.error(`error: at most ${maxVariants} pairs of a model and a prompt can be compared`)
      return run(async (session) => (await import('../evals/evaluate')).evaluate(session, paths, options))
    })
}
