import type { StoredContact } from '../store/placeholders'

/** Stretches of text that could hold a contact, so that the rest is passed over at the speed of a regex. */
const stretches = {
  email: /(?<![\w.%+-])[\w.%+-]+@[\w.%+@-]+/g,
  phone: /[+(]?\d[\d ()+-]{6,}/g,
}
type Kind = keyof typeof stretches

/** One identity's contacts, each with its placeholder. */
export class Directory {
  lastNumber = 0
  readonly #placeholders = new Map<string, string>()
  /** Longest first. */
  readonly #lengths: Record<Kind, number[]> = { email: [], phone: [] }

  add({ number, value }: StoredContact): void {
    const kind = value.includes('@') ? 'email' : 'phone'
    const lengths = this.#lengths[kind]
    this.#placeholders.set(value, `[${kind}-${number}]`)
    this.lastNumber = Math.max(this.lastNumber, number)
    if (!lengths.includes(value.length))
      this.#lengths[kind] = [...lengths, value.length].sort((a, b) => b - a)
  }

  /** Puts placeholders in place of contacts, and notes in `issued` what each stands for. */
  hide(text: string, issued: Map<string, string>): string {
    const pass = (within: string, kind: Kind): string =>
      this.#lengths[kind].length === 0
        ? within
        : within.replace(stretches[kind], (stretch) => this.#hideIn(stretch, this.#lengths[kind], issued))
    // Addresses first, because many hold a phone number.
    return pass(text.includes('@') ? pass(text, 'email') : text, 'phone')
  }

  /** Looks at every position: a model could write `x[email-1]`, and must not read the real value back. */
  #hideIn(stretch: string, lengths: readonly number[], issued: Map<string, string>): string {
    let hidden = ''
    for (let at = 0; at < stretch.length;) {
      const length = lengths.find(
        (size) => at + size <= stretch.length && this.#placeholders.has(stretch.slice(at, at + size)),
      )
      const value = stretch.slice(at, at + (length ?? 1))
      const placeholder = length && this.#placeholders.get(value)
      if (placeholder) issued.set(placeholder, value)
      hidden += placeholder || value
      at += value.length
    }
    return hidden
  }
}
