import { Marked, Tokenizer, type Token, type TokenizerExtension } from 'marked'
import cjkFriendly from 'marked-cjk-friendly'
import remend from 'remend'

/** Stars between digits multiply, or hide part of a number: 3*4*5, 138****5678. */
const starsInNumber: TokenizerExtension = {
  name: 'starsInNumber',
  level: 'inline',
  tokenizer(source, before) {
    const stars = /^(\*|\*{3,})(?=\d)/.exec(source)?.[0]
    return stars && /\d/.test(before.at(-1)?.raw.at(-1) ?? '')
      ? { type: 'escape', raw: stars, text: stars }
      : undefined
  },
}

// In a tokenizer, undefined is no match, and false leaves the choice to the one that it overrides.
const marked = new Marked(cjkFriendly(), {
  extensions: [starsInNumber],
  tokenizer: {
    // Chinese writes a range with one tilde: 9:00~12:00.
    del: (source) => (source.startsWith('~~') ? false : undefined),
    // A footnote would be read as a link's definition, which is not shown.
    def: (source) => (/^ *\[\^/.test(source) ? undefined : false),
    // Chinese puts no space after an address, so its punctuation ends one.
    url(source) {
      const address = /^(?:https?:\/\/|www\.)[^\s，。、；：！？（）「」《》“”]*/i.exec(source)?.[0]
      return address ? Tokenizer.prototype.url.call(this, address) : false
    },
  },
})

/** The top-level blocks. Text that is nested too deeply for the parser stays text. */
export function readBlocks(text: string): Token[] {
  try {
    return marked.lexer(text)
  } catch (error) {
    if (!(error instanceof RangeError)) throw error
    return [{ type: 'html', block: true, raw: text, text }]
  }
}

const isShown = ({ type }: Token): boolean => type !== 'space'

/** Reads a text again and again as it arrives. A block that can no longer change is read once, and keeps its object. */
export class ArrivingText {
  #settledText = ''
  #settled: Token[] = []

  /** The markers that are still open in the last block are closed. */
  blocksOf(whole: string): Token[] {
    const text = whole.replaceAll(/\r\n?/g, '\n')
    if (!text.startsWith(this.#settledText)) [this.#settledText, this.#settled] = ['', []]
    const open = readBlocks(text.slice(this.#settledText.length))

    // The last block may yet join the one before it, as "2" does when it becomes "2." after a list.
    const last = open.findLastIndex(isShown)
    const beforeLast = open.findLastIndex((block, index) => index < last && isShown(block))
    const ended = open.slice(0, Math.max(0, beforeLast))
    const endedText = ended.map(({ raw }) => raw).join('')
    const blocks = [...this.#settled, ...open.slice(0, last), ...closed(open[last])]
    if (endedText && text.startsWith(endedText, this.#settledText.length)) {
      this.#settledText = text.slice(0, this.#settledText.length + endedText.length)
      this.#settled.push(...ended)
    }
    return blocks
  }
}

function closed(block: Token | undefined): Token[] {
  if (!block) return []
  if (block.type === 'code') return [block]
  const mended = remend(block.raw, {
    linkMode: 'text-only',
    katex: false,
    htmlTags: false,
    singleTilde: false,
  })
  return mended === block.raw ? [block] : readBlocks(mended)
}
