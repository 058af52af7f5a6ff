import { stripVTControlCharacters } from 'node:util'

const keptCharacters = 16_000

/** The end of what a server has written besides its answers. */
export class ServerLog {
  readonly #redact: (text: string) => string
  #text = ''
  #cut = false

  constructor(redact: (text: string) => string) {
    this.#redact = redact
  }

  append(text: string): void {
    this.#text += text
    if (this.#text.length <= keptCharacters) return
    this.#text = this.#text.slice(-keptCharacters)
    this.#cut = true
  }

  clear(): void {
    this.#text = ''
    this.#cut = false
  }

  read(): string {
    // A cut can leave the end of a secret, which would no longer be recognised.
    const whole = this.#cut ? this.#text.replace(/^\S*\s*/, '') : this.#text
    return this.#redact(stripVTControlCharacters(whole)).trimEnd()
  }

  /** Enough for a crash message to be seen in an error. */
  tail(): string {
    return this.read().split('\n').slice(-15).join('\n').slice(-1500)
  }
}
