import { phrase, type Language, type Phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import { systemLanguage } from '../language'
import { harmless } from './harmless'

type Text = string | Phrase

export const stopped = phrase('已停止。', 'Stopped.')

/** All that a command prints goes through here. Results go to standard output, and the rest to standard error. */
export class Terminal {
  language: Language = systemLanguage()
  readonly json: boolean
  /** A person is there to answer questions. */
  readonly interactive = Boolean(process.stdout.isTTY && process.stdin.isTTY)
  readonly #interruption = new AbortController()
  #lineIsOpen = false

  constructor(json: boolean) {
    this.json = json
  }

  /** Aborted by the first Ctrl-C or request to end. A second one ends the process at once. */
  get interrupted(): AbortSignal {
    return this.#interruption.signal
  }

  interrupt(): void {
    this.#interruption.abort(new Problem('stopped', stopped))
  }

  say(text: Text): string {
    return typeof text === 'string' ? text : text[this.language]
  }

  print(text: Text): void {
    this.#line(process.stdout, text)
  }

  printJson(value: unknown): void {
    this.print(JSON.stringify(value))
  }

  note(text: Text): void {
    this.#line(process.stderr, text)
  }

  /** Part of a line, which whatever is printed next ends. */
  stream(text: string): void {
    if (!text) return
    process.stdout.write(harmless(text))
    this.#lineIsOpen = !text.endsWith('\n')
  }

  endLine(): void {
    if (this.#lineIsOpen) process.stdout.write('\n')
    this.#lineIsOpen = false
  }

  /** Undefined if the person pressed Ctrl-C or Ctrl-D. What they type for a `secret` is not shown. */
  async question(text: Text, { secret = false } = {}): Promise<string | undefined> {
    const { createInterface } = await import('node:readline')
    const output = secret ? undefined : process.stderr
    const terminal = secret || process.stderr.isTTY
    const prompt = createInterface({ input: process.stdin, output, terminal, signal: this.interrupted })
    const shown = harmless(this.say(text))
    if (secret) process.stderr.write(shown)
    return new Promise<string | undefined>((resolve) => {
      prompt.on('close', () => resolve(undefined)).question(shown, resolve)
    }).finally(() => {
      prompt.close()
      if (secret) process.stderr.write('\n')
    })
  }

  #line(stream: NodeJS.WriteStream, text: Text): void {
    this.endLine()
    stream.write(`${harmless(this.say(text))}\n`)
  }
}
