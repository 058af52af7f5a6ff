import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { stat } from 'node:fs/promises'
import { homedir } from 'node:os'
import type { Transport } from '@modelcontextprotocol/sdk/shared/transport.js'
import type { JSONRPCMessage } from '@modelcontextprotocol/sdk/types.js'
import { spawn } from 'cross-spawn'
import type { LocalConfig } from '@shared/contract/mcp'
import type { Problem } from '@shared/problem'
import * as problems from '../problems'
import { childEnvironment } from '../process/environment'
import { messageReader } from '../process/message-reader'
import { superviseTree } from '../process/tree'
import { maxMessageMebibytes, type SessionOptions } from '../session'

const lastWordsMs = 100

const expandHome = (path: string): string => path.replace(/^~(?=$|[\\/])/, homedir)

/** The SDK's own leaves a wrapper's children running, and loses an answer that follows stray output. */
export class StdioTransport implements Transport {
  onmessage?: (message: JSONRPCMessage) => void
  onclose?: () => void
  sawStrayOutput = false
  readonly #config: LocalConfig
  readonly #options: Pick<SessionOptions, 'env' | 'log'>
  readonly #onBroken: (reason: Problem) => void
  #child?: ChildProcess
  #endTree?: () => Promise<void>
  #closing?: Promise<void>

  constructor(
    config: LocalConfig,
    options: Pick<SessionOptions, 'env' | 'log'>,
    onBroken: (reason: Problem) => void,
  ) {
    this.#config = {
      ...config,
      command: expandHome(config.command),
      cwd: config.cwd && expandHome(config.cwd),
    }
    this.#options = options
    this.#onBroken = onBroken
  }

  async start(): Promise<void> {
    const { command, args, cwd } = this.#config
    // A missing folder would be reported as a missing program.
    if (cwd && !(await stat(cwd).catch(() => null))?.isDirectory()) throw problems.missingFolder(cwd)
    const env = await childEnvironment(this.#config, this.#options.env)
    if (this.#closing) throw problems.stopped()

    const child = spawn(command, args, {
      env,
      cwd: cwd ?? undefined,
      detached: process.platform !== 'win32',
      windowsHide: true,
    })
    this.#child = child
    if (child.pid !== undefined) this.#endTree = superviseTree(child, child.pid)
    const failure = (error: NodeJS.ErrnoException): Problem =>
      error.code === 'ENOENT' ? problems.missingProgram(command) : problems.cannotStart(error.message)
    child.on('error', (error) => this.#onBroken(failure(error)))
    this.#listen(child)
    await once(child, 'spawn')
  }

  async send(message: JSONRPCMessage): Promise<void> {
    this.#child?.stdin?.write(`${JSON.stringify(message)}\n`)
  }

  close(): Promise<void> {
    return (this.#closing ??= (async () => {
      await this.#endTree?.()
      this.onclose?.()
    })())
  }

  #listen(child: ChildProcess): void {
    const { log } = this.#options
    const read = messageReader({
      message: (message) => this.onmessage?.(message as JSONRPCMessage),
      stray: (text) => {
        this.sawStrayOutput = true
        log.append(`${text}\n`)
      },
      overflow: () => {
        child.stdout?.destroy()
        this.#onBroken(problems.tooLarge(maxMessageMebibytes))
      },
    })
    child.stdout?.setEncoding('utf8').on('data', read)
    child.stderr?.setEncoding('utf8').on('data', (text: string) => log.append(text))
    // Writing to a process that has died fails, and its exit says why.
    child.stdin?.on('error', () => undefined)
    child.on('exit', (code, signal) => {
      const report = (): void => this.#onBroken(problems.exited(signal ?? `code ${code}`))
      // `close` comes once its last words are read, but never while a child of its own holds the pipes.
      const timer = setTimeout(report, lastWordsMs)
      child.on('close', () => {
        clearTimeout(timer)
        report()
      })
    })
  }
}
