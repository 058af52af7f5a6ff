import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { bin, startProcess, tempFolder, type Env, type Running } from '../../e2e/support/deskhand'

/**
 * The app is ended at any of these caps. Processor time, unlike the clock, is the same on a busy machine.
 * Of the 2 GB, about half is address space that V8 reserves for the code of two threads.
 */
export function startCapped(args: string[], env: Env, gigabytes = 2): Running {
  const caps = `ulimit -t 10; ulimit -d ${gigabytes * 1e6}`
  return startProcess('sh', ['-c', `${caps}; exec "$@"`, 'sh', process.execPath, bin, ...args], {
    ...env,
    NODE_OPTIONS: `--max-old-space-size=256 ${env.NODE_OPTIONS ?? ''}`,
  })
}

export function saved(name: string, content: string | Uint8Array): string {
  const path = join(tempFolder(), name)
  writeFileSync(path, content)
  return path
}
