import { execFile } from 'node:child_process'
import { resolve } from 'node:path'
import { promisify } from 'node:util'

export type Env = Record<string, string>

/** What a process has used so far, with all its threads. */
export interface Usage {
  readonly cpuMs: number
  readonly peakMb: number
}

export const probedCommand = ['--require', resolve('bench/growth/probe.cjs'), 'bin/deskhand.js']

/** The developer's own account, model and proxy stay out of it. */
export function onlyWith(env: Env): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(DESKHAND_|OPENAI_)|_PROXY$/i.test(name),
  )
  return { ...Object.fromEntries(inherited), ...env }
}

/** Runs the shipped command to its end. It throws unless that succeeds and prints `expected`. */
export async function runCommand(
  args: string[],
  env: Env,
  expected: string,
): Promise<Usage & { wallMs: number }> {
  const start = performance.now()
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [...probedCommand, ...args], {
    env: onlyWith(env),
    maxBuffer: Infinity,
  })
  const wallMs = performance.now() - start
  if (!stdout.includes(expected)) throw new Error(`deskhand ${args[0]} printed: ${stdout.slice(0, 500)}`)
  return { wallMs, ...(JSON.parse(stderr.slice(stderr.lastIndexOf('\n'))) as Usage) }
}
