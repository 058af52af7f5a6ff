import { printParseErrorCode, visit } from 'jsonc-parser'
import { maxNesting } from '@shared/nesting'
import { phrase, type Phrase } from '@shared/phrase'

/** People's files have comments and trailing commas. */
export const jsoncOptions = { allowTrailingComma: true }

/** `cause` is the parser's name for a fault of syntax. */
type Refuse = (fault: Phrase, cause?: string) => Error

/** Throws at the first fault, with its line. The parser recurses, so this comes before it. */
export function checkJsonc(text: string, refuse: Refuse): void {
  let depth = 0
  function enter(_offset: number, _length: number, line: number): void {
    if (++depth <= maxNesting) return
    throw refuse(
      phrase(
        `第 ${line + 1} 行嵌套超过 ${maxNesting} 层`,
        `line ${line + 1} is nested over ${maxNesting} deep`,
      ),
    )
  }
  const leave = (): void => void depth--
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onError(code, _offset, _length, line) {
        const cause = printParseErrorCode(code)
        throw refuse(
          phrase(
            `第 ${line + 1} 行不是有效的 JSON（${cause}）`,
            `line ${line + 1} is not valid JSON (${cause})`,
          ),
          cause,
        )
      },
    },
    jsoncOptions,
  )
}
