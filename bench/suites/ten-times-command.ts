import type { Suite } from '../finding'
import { runCommand } from '../growth/command'
import { tenTimes } from '../growth/ten-times'

/** The whole process, from its start: CPU time and peak resident set. */
export const suite: Suite = () =>
  tenTimes('by the command line', async ({ command, flags, env }) => {
    const { cpuMs, peakMb } = await runCommand([...command.args, ...flags], env, command.prints)
    return { cpuMs, memoryMb: peakMb }
  })
