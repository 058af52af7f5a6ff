/** A call's arguments as they grow. It follows the nesting, to know without parsing when they are whole. */
export class ArgumentsText {
  #text = ''
  #depth = 0
  #closed = false
  #within: 'structure' | 'string' | 'escape' = 'structure'

  get text(): string {
    return this.#text
  }

  get whole(): boolean {
    return this.#closed && this.#depth === 0
  }

  append(piece: string): void {
    this.#text += piece
    for (const character of piece) {
      if (this.#within === 'escape') this.#within = 'string'
      else if (character === '"') this.#within = this.#within === 'string' ? 'structure' : 'string'
      else if (this.#within === 'string') this.#within = character === '\\' ? 'escape' : 'string'
      else if (character === '{') this.#depth++
      else if (character === '}') this.#closed = --this.#depth === 0
    }
  }
}
