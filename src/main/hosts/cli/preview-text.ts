import type { Call } from '@shared/call'
import { phrase, type Language } from '@shared/phrase'
import type { Cell, Change } from '@shared/result'

const empty = phrase('（空）', '(empty)')

/** Further lines are marked, so that a value cannot pass for another line of the preview. */
function cellText(cell: Cell | undefined, language: Language): string {
  if (cell == null || cell === '') return empty[language]
  return (typeof cell === 'object' ? cell[language] : String(cell)).replaceAll('\n', '\n    | ')
}

function changeText({ label, before, after }: Change, language: Language): string {
  const values = before === undefined ? [after] : [before, after]
  return `${cellText(label, language)}: ${values.map((value) => cellText(value, language)).join(' → ')}`
}

/** What an approval card shows, as lines of text. */
export function previewText(
  { title, approval }: Pick<Call, 'title' | 'approval'>,
  language: Language,
): string {
  const heading = cellText(title, language)
  if (!approval) return heading
  const { subject, changes, effects, link } = approval.preview
  return [
    subject ? `${heading}: ${cellText(subject, language)}` : heading,
    ...changes.map((change) => changeText(change, language)),
    ...[...effects, ...approval.cautions].map((warning) => `! ${cellText(warning, language)}`),
    ...(link ? [cellText(link, language)] : []),
  ].join('\n  ')
}
