import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Writable } from 'node:stream'
import { finished } from 'node:stream/promises'
import type { AppEvent } from '@shared/events'
import { Problem } from '@shared/problem'
import type { Foundation } from '../foundation'

/** The window runs for days, and has a file of its own so that no command rotates it away under it. */
const fileNames = { window: 'window.log', command: 'commands.log' }
const maxFrames = 8

/** Codes and places only. An error's message can quote a person's text, a record or a secret. */
function factsOf(error: unknown): object {
  if (!(error instanceof Error)) return { code: 'unexpected' }
  const cause = ((error.cause ?? error) as { code?: unknown }).code
  const known = { cause: typeof cause === 'string' && /^[A-Z_\d]+$/.test(cause) ? cause : undefined }
  if (error instanceof Problem) return { code: error.code, ...known }
  const frames = error.stack?.replace(error.message, '').match(/(?<=^ {4}at ).+:\d+:\d+\)?$/gm)
  return { code: 'unexpected', ...known, type: error.name, frames: frames?.slice(0, maxFrames) }
}

function failureIn(event: AppEvent): object | undefined {
  if (event.type === 'turn' && event.turn.problem) {
    return { where: 'turn', id: event.turn.id, code: event.turn.problem.code }
  }
  if (event.type === 'call' && event.call.problem) {
    return { where: 'call', id: event.call.id, code: event.call.problem.code }
  }
  return undefined
}

/** A line of JSON for each failure. Nothing is loaded or opened before the first. */
export class FailureLog {
  readonly #folder: string
  readonly #fileName: string
  #stream: Promise<Writable> | undefined
  #isClosed = false

  constructor({ host, events }: Pick<Foundation, 'events' | 'host'>) {
    this.#folder = join(host.dataFolder, 'logs')
    this.#fileName = host.hasWindow ? fileNames.window : fileNames.command
    events.subscribe((event) => this.#write(failureIn(event)))
  }

  error(where: string, error: unknown): void {
    this.#write({ where, ...factsOf(error) })
  }

  /** Of the window and the commands together, oldest first. */
  async latest(count: number): Promise<string[]> {
    const texts = await Promise.all(
      Object.values(fileNames).map((name) => readFile(join(this.#folder, name), 'utf8').catch(() => '')),
    )
    return texts
      .flatMap((text) => text.match(/.+/g) ?? [])
      .toSorted()
      .slice(-count)
  }

  async close(): Promise<void> {
    this.#isClosed = true
    await this.#stream?.then((stream) => finished(stream.end())).catch(() => undefined)
  }

  // A log that cannot be written must not fail the work that it tells of.
  #write(facts: object | undefined): void {
    if (!facts || this.#isClosed) return
    const line = `${JSON.stringify({ at: new Date().toISOString(), ...facts })}\n`
    this.#stream ??= this.#open()
    this.#stream.then((stream) => stream.write(line)).catch(() => undefined)
  }

  async #open(): Promise<Writable> {
    const { createStream } = await import('rotating-file-stream')
    const stream = createStream(this.#fileName, { path: this.#folder, size: '1M', rotate: 3, mode: 0o600 })
    return stream.on('error', () => (this.#stream = undefined))
  }
}
