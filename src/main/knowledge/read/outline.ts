import type { Section } from './content'

const maxHeadingLength = 200

/** Each passage under a heading repeats it. */
export function shortHeading(title: string): string {
  return title.length > maxHeadingLength
    ? `${title.slice(0, maxHeadingLength).replace(/\p{Surrogate}$/u, '')}…`
    : title
}

/** Gathers text into sections, each under the path of headings that leads to it. */
export class Outline {
  readonly #sections: Section[] = []
  #path: { level: number; title: string }[] = []
  #text = ''

  heading(level: number, title: string): void {
    const above = this.#path.filter((heading) => heading.level < level)
    // A heading with nothing under it would otherwise be found nowhere.
    if (!this.#text.trim() && above.length < this.#path.length) this.#text = this.#path.at(-1)?.title ?? ''
    this.#close()
    const whole = title.replaceAll(/\s+/g, ' ').trim()
    const short = shortHeading(whole)
    this.#path = [...above, { level, title: short }]
    // A paragraph that is styled as a heading is still text to be found.
    if (short !== whole) this.#text = `${whole}\n\n`
  }

  text(text: string): void {
    this.#text += text
  }

  finish(): Section[] {
    this.heading(0, '')
    return this.#sections
  }

  #close(): void {
    const heading = this.#path.flatMap(({ title }) => title || []).join(' › ')
    const text = this.#text.replaceAll(/\n{3,}/g, '\n\n').trim()
    if (text) this.#sections.push({ page: null, heading, text })
    this.#text = ''
  }
}
