import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { inTurns, medians, ratiosOf, type Finding, type Suite } from '../finding'
import { startModelServer } from '../model-server'
import { bundleOf } from '../side'
import { scratchFolder } from '../stored'
import { prompts, shortAnswer } from '../work'

/** From starting the process to its exit. Ours is the shipped command, which opens its database too. */
export const suite: Suite = async function* (): AsyncIterable<Finding> {
  const model = await startModelServer()
  const env = { ...process.env, ...model.env, DESKHAND_HOME: scratchFolder() }
  const timed =
    (...args: string[]) =>
    async (): Promise<number> => {
      const start = performance.now()
      const { stdout } = await promisify(execFile)(process.execPath, args, { env })
      if (!stdout.includes(shortAnswer)) throw new Error(`${args[0]} answered: ${stdout}`)
      return performance.now() - start
    }

  try {
    const samples = await inTurns(
      {
        deskhand: timed('bin/deskhand.js', 'ask', prompts.hello),
        'ai-sdk': timed(bundleOf('ai-sdk'), '100'),
        bare: timed(bundleOf('bare'), '100'),
        'Node alone': timed('--print', JSON.stringify(shortAnswer)),
      },
      { warmUp: 2, rounds: 20 },
    )
    yield {
      name: 'Cold start to a first answer',
      detail: medians(samples),
      ratios: ratiosOf(samples['ai-sdk'], samples.deskhand),
      target: { atLeast: 1.5 },
    }
  } finally {
    model.close()
  }
}
