import { useMemo, useState, type ReactNode } from 'react'
import { Button, useCommonStrings } from '../ui'
import styles from './blocks.module.css'
import { Structured } from './structured'

const charactersAtOnce = 50_000

/** Many MCP tools answer in JSON. Any with a number too long to parse exactly stays text. */
function readJson(text: string): object | null {
  if (text.length > charactersAtOnce || !/^\s*[[{]/.test(text) || /[:,[]\s*-?\d{16}/.test(text)) return null
  try {
    return JSON.parse(text) as object
  } catch {
    return null
  }
}

export function TextBlock({ text }: { text: string }): ReactNode {
  const common = useCommonStrings()
  const [shown, setShown] = useState(charactersAtOnce)
  const data = useMemo(() => readJson(text), [text])
  return (
    <div className={styles.text}>
      {data ? <Structured value={data} /> : <p>{text.slice(0, shown)}</p>}
      {shown < text.length && (
        <Button variant="ghost" size="small" onClick={() => setShown(2 * shown)}>
          {common('showMore')}
        </Button>
      )}
    </div>
  )
}
