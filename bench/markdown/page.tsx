import '../../src/renderer/ui/base.css'
import 'streamdown/styles.css'
import { Tooltip } from 'radix-ui'
import type { ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { Streamdown } from 'streamdown/core'
import { Markdown } from '../../src/renderer/markdown/markdown'

// Like ours, streamdown's core shows HTML as text. It is spared its word animation and its colouring of code.
const sides = {
  deskhand: (text, streaming) => <Markdown text={text} streaming={streaming} />,
  streamdown: (text, streaming) => <Streamdown isAnimating={streaming}>{text}</Streamdown>,
} satisfies Record<string, (text: string, streaming: boolean) => ReactNode>

export type SideName = keyof typeof sides

declare global {
  interface Window {
    /** Draws one delta a frame, following the end as a chat does, and then the finished reply. */
    stream(side: SideName, deltas: string[]): Promise<void>
  }
}

const root = createRoot(document.getElementById('root') as HTMLElement)

window.stream = async (side, deltas) => {
  let text = ''
  for (const delta of [...deltas, '']) {
    text += delta
    flushSync(() => root.render(<Tooltip.Provider>{sides[side](text, delta !== '')}</Tooltip.Provider>))
    await new Promise(requestAnimationFrame)
    scrollTo(0, document.documentElement.scrollHeight)
    await new Promise((painted) => setTimeout(painted))
  }
}
