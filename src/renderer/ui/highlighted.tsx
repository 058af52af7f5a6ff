import { common, createLowlight } from 'lowlight'
import { useMemo, type ReactNode } from 'react'
import './highlighted.css'

const lowlight = createLowlight(common)
/** Past this, colouring would hold up the window. */
const maxCharacters = 20_000

type Piece = ReturnType<typeof lowlight.highlight>['children'][number]

function draw(piece: Piece, key: number): ReactNode {
  if (piece.type !== 'element') return 'value' in piece && piece.value
  return (
    <span key={key} className={(piece.properties.className as string[]).join(' ')}>
      {piece.children.map(draw)}
    </span>
  )
}

export function coloured(code: string, language: string): ReactNode {
  return lowlight.highlight(language, code).children.map(draw)
}

export default function Highlighted({ code, language }: { code: string; language: string }): ReactNode {
  return useMemo(
    () => (lowlight.registered(language) && code.length <= maxCharacters ? coloured(code, language) : code),
    [code, language],
  )
}
