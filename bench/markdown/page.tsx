import { cjk } from '@streamdown/cjk'
import { code } from '@streamdown/code'
import { Tooltip } from 'radix-ui'
import type { ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { Streamdown } from 'streamdown'
import { Streamdown as BareStreamdown } from 'streamdown/core'
import { Markdown } from '../../src/renderer/markdown/markdown'
import deskhandStyles from '../../src/renderer/ui/base.css?inline'
import streamdownStyles from './streamdown.css?inline'

const plugins = { code, cjk }

/**
 * Streamdown has Tailwind and the plugins for what ours does too, code and Chinese, but not its word animation.
 * The bare one shows the least that it can cost: no styles, no plugins and no HTML.
 */
const sides = {
  deskhand: {
    styles: deskhandStyles,
    draw: (text, streaming) => (
      <Tooltip.Provider>
        <Markdown text={text} streaming={streaming} />
      </Tooltip.Provider>
    ),
  },
  streamdown: {
    styles: streamdownStyles,
    draw: (text, streaming) => (
      <Streamdown plugins={plugins} isAnimating={streaming}>
        {text}
      </Streamdown>
    ),
  },
  'bare streamdown': {
    styles: '',
    draw: (text, streaming) => <BareStreamdown isAnimating={streaming}>{text}</BareStreamdown>,
  },
} satisfies Record<string, { styles: string; draw(text: string, streaming: boolean): ReactNode }>

export type SideName = keyof typeof sides

declare global {
  interface Window {
    /** Draws one delta a frame, following the end as a chat does, and then the finished reply. */
    stream(side: SideName, deltas: string[]): Promise<void>
  }
}

const root = createRoot(document.getElementById('root') as HTMLElement)

window.stream = async (side, deltas) => {
  const { styles, draw } = sides[side]
  document.head.append(Object.assign(document.createElement('style'), { textContent: styles }))
  let text = ''
  for (const delta of [...deltas, '']) {
    text += delta
    flushSync(() => root.render(draw(text, delta !== '')))
    await new Promise(requestAnimationFrame)
    scrollTo(0, document.documentElement.scrollHeight)
    await new Promise((painted) => setTimeout(painted))
  }
}
