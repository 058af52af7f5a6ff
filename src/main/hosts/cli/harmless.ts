// Escape sequences can redraw a preview or set the clipboard, and direction marks can reorder what is read.
const controls = /(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu

/** Spells out control characters. The spelling is JSON's, so JSON text keeps its meaning. */
export function harmless(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(controls, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`)
}
