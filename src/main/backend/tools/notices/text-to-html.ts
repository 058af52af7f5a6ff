const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' }

/** A paragraph for each line, as the backend's own editor saves them. */
export function textToHtml(text: string): string {
  const escaped = text.replace(/[&<>]/g, (character) => entities[character] ?? character)
  return escaped
    .split(/\r\n?|\n/)
    .map((line) => line.replace(/^ | (?= )/g, '&nbsp;'))
    .map((line) => `<p>${line || '<br>'}</p>`)
    .join('')
}
