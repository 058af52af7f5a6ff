import type { Token } from 'marked'
import { memo, useMemo, useState, type ReactNode } from 'react'
import { draw } from './draw'
import styles from './prose.module.css'
import { ArrivingText, readBlocks } from './read'

const Block = memo(function Block({ token, arriving }: { token: Token; arriving: boolean }): ReactNode {
  return draw(token, arriving)
})

export function Markdown({ text, streaming = false }: { text: string; streaming?: boolean }): ReactNode {
  const [arriving] = useState(() => new ArrivingText())
  const blocks = useMemo(
    () => (streaming ? arriving.blocksOf(text) : readBlocks(text)).filter(({ type }) => type !== 'space'),
    [arriving, streaming, text],
  )
  return (
    <div className={styles.prose}>
      {blocks.map((token, index) => (
        <Block key={index} token={token} arriving={streaming && index === blocks.length - 1} />
      ))}
    </div>
  )
}
