import type { OnDelta } from './assembler'

type Kind = 'text' | 'reasoning'

const opening = '<think>'
const closing = '</think>'
const codeOrTag = /```[\s\S]*?(?:```|$)|`[^`\n]*`|<\/?think>/g

/** How much of the end of `text` could be the start of the closing tag. */
function unfinishedTagLength(text: string): number {
  const at = text.lastIndexOf('<')
  return at >= 0 && closing.startsWith(text.slice(at)) ? text.length - at : 0
}

/** A reply's answer and reasoning, kept apart even where the reasoning comes inline, between tags. */
export class Prose {
  readonly #onDelta: OnDelta
  readonly #written = { text: '', reasoning: '' }
  /** Only a tag that opens the reply starts thinking, so one that the answer quotes stays text. */
  #state: 'start' | 'thinking' | 'thought' | 'answer' = 'start'
  #held = ''
  #unsent: { kind: Kind; pieces: string[] } = { kind: 'text', pieces: [] }
  #afterBacktick = false

  constructor(onDelta: OnDelta) {
    this.#onDelta = onDelta
  }

  addReasoning(delta: string): void {
    this.#write('reasoning', delta)
  }

  addContent(delta: string): void {
    if (this.#state === 'answer') return this.#write('text', delta)
    const pending = this.#held + delta
    this.#held = ''
    if (this.#state === 'thinking') return this.#think(pending)

    const start = pending.trimStart()
    if (this.#state === 'start' && start.startsWith(opening)) {
      this.#state = 'thinking'
      this.#think(start.slice(opening.length))
    } else if (start === '' || (this.#state === 'start' && opening.startsWith(start))) {
      this.#held = start
    } else {
      this.#state = 'answer'
      this.#write('text', start)
    }
  }

  /** Passes on, in one piece, all that has been written since the last time. */
  deliver(): void {
    const { kind, pieces } = this.#unsent
    const delta = pieces.splice(0).join('')
    if (!delta) return
    this.#written[kind] += delta
    this.#onDelta(kind, delta)
  }

  end(): { text: string; reasoning: string } {
    // What was held back as the possible start of a tag.
    this.#write(this.#state === 'thinking' ? 'reasoning' : 'text', this.#held)
    this.#held = ''
    this.deliver()
    const { text, reasoning } = this.#written
    if (reasoning || !text.includes(closing)) return { text, reasoning }

    // Where the chat template opened the tag, only its end shows that the text so far was thinking.
    const tag = [...text.matchAll(codeOrTag)].find(([match]) => match.startsWith('<'))
    if (tag?.[0] !== closing) return { text, reasoning }
    return { text: text.slice(tag.index + closing.length).trimStart(), reasoning: text.slice(0, tag.index) }
  }

  #think(pending: string): void {
    const quoted = (at: number): boolean => (at === 0 ? this.#afterBacktick : pending[at - 1] === '`')
    let at = pending.indexOf(closing)
    while (at >= 0 && quoted(at)) at = pending.indexOf(closing, at + 1)

    const thought = pending.slice(0, at >= 0 ? at : pending.length - unfinishedTagLength(pending))
    this.#write('reasoning', thought)
    if (at >= 0) {
      this.#state = 'thought'
      this.addContent(pending.slice(at + closing.length))
    } else {
      if (thought) this.#afterBacktick = thought.endsWith('`')
      this.#held = pending.slice(thought.length)
    }
  }

  #write(kind: Kind, delta: string): void {
    if (!delta) return
    if (kind !== this.#unsent.kind) this.deliver()
    this.#unsent.kind = kind
    this.#unsent.pieces.push(delta)
  }
}
