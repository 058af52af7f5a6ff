import { phrase, verbatim } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { ToolResult } from '@shared/result'
import type { Params } from '../session'
import { contentPieces, textPiece, type Piece } from './content'

const maxErrorLength = 4000

function note(zh: string, en: string): Piece {
  return { text: `[${en}]`, block: { kind: 'text', text: phrase(zh, en) } }
}

/** `unasked` holds the questions that the server put while nobody could answer. */
export function toolResult(
  { content, structuredContent, isError }: Params,
  unasked: readonly string[],
): ToolResult {
  const pieces = contentPieces(content)
  // Where there is text, it is meant to say the same as the structure.
  if (structuredContent != null && !pieces.some(({ block }) => block.kind === 'text' && block.text)) {
    pieces.push(textPiece(JSON.stringify(structuredContent)))
  }
  for (const question of unasked) {
    pieces.push(
      note(
        `服务器问了「${question}」，但这里无人能回答，已代为拒绝。请在窗口中再试。`,
        `The server asked “${question}”, which was declined because nobody could answer here. Try it in the window.`,
      ),
    )
  }
  if (pieces.length === 0) pieces.push(note('工具没有返回内容。', 'The tool returned nothing.'))

  const text = pieces.map((piece) => piece.text).join('\n')
  if (isError !== true) return { text, blocks: pieces.map(({ block }) => block) }
  throw new Problem(
    'tool_failed',
    verbatim(text.length > maxErrorLength ? `${text.slice(0, maxErrorLength)}…` : text),
  )
}
