import { execFile, spawn, type ChildProcessWithoutNullStreams } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { beforeAll, onTestFinished, vi } from 'vitest'

export const root = resolve(import.meta.dirname, '../../..')
export const bin = join(root, 'bin/deskhand.js')

export type Env = Record<string, string | undefined>

vi.setConfig({ testTimeout: 120_000 })

// Any test file that imports this one runs against a fresh build.
beforeAll(async () => {
  await promisify(execFile)(process.execPath, [join(root, 'scripts/set-up.mjs'), '--build-only'])
}, 300_000)

/** Removed when the test ends. */
export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'deskhand-'))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }))
  return folder
}

/** The developer's own account, model, proxy, language and Linux keyring stay out of it. */
export function cleanEnv(env: Env): Env {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(DESKHAND_|OPENAI_|LC_)|_PROXY$/i.test(name),
  )
  return {
    ...Object.fromEntries(inherited),
    LANG: 'en_US.UTF-8',
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    ...env,
  }
}

export interface Finished {
  code: number | null
  stdout: string
  stderr: string
  /** Standard output, parsed. */
  readonly json: ReturnType<typeof JSON.parse>
}

export interface Running {
  child: ChildProcessWithoutNullStreams
  finished: Promise<Finished>
  /** Waits until standard output matches. */
  printed(pattern: RegExp): Promise<RegExpExecArray>
}

/** The process is ended with the test, if it still runs. */
export function startProcess(program: string, args: string[], env: Env): Running {
  const child = spawn(program, args, {
    env: cleanEnv({ ...env, DESKHAND_HOME: env.DESKHAND_HOME ?? tempFolder() }),
  })
  const output = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text))
  }
  const finished = once(child, 'close').then(([code]) => ({
    code,
    ...output,
    get json() {
      return JSON.parse(output.stdout)
    },
  }))
  onTestFinished(async () => {
    child.kill()
    await finished
  })

  async function printed(pattern: RegExp): Promise<RegExpExecArray> {
    for (let ended = false; ;) {
      const match = pattern.exec(output.stdout)
      if (match) return match
      if (ended) throw new Error(`It ended without printing ${pattern}:\n${output.stdout}${output.stderr}`)
      ended = await Promise.race([once(child.stdout, 'data').then(() => false), finished.then(() => true)])
    }
  }
  return { child, finished, printed }
}

export function startDeskhand(args: string[], env: Env = {}): Running {
  return startProcess(process.execPath, [bin, ...args], env)
}

/** Runs the built command to its end. With no DESKHAND_HOME it gets a new data folder. */
export function deskhand(args: string[], env: Env = {}): Promise<Finished> {
  return startDeskhand(args, env).finished
}
