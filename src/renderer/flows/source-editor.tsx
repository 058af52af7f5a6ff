import { useMemo, type KeyboardEvent, type ReactNode, type Ref } from 'react'
import type { Finding } from '@shared/contract/flows'
import { isComposing } from '../ui'
import { coloured } from '../ui/highlighted'
import styles from './editor.module.css'

/** Enter keeps the indent. Tab is left to move the focus. */
function keepIndent(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || isComposing(event)) return
  const { value, selectionStart } = event.currentTarget
  const line = value.slice(0, selectionStart).split('\n').at(-1) ?? ''
  const indent = ' '.repeat(line.length - line.trimStart().length + (/(:|: \|)$/.test(line) ? 2 : 0))
  event.preventDefault()
  // The only way to insert text that the browser's undo knows about.
  document.execCommand('insertText', false, `\n${indent}`)
}

interface SourceEditorProps {
  ref: Ref<HTMLTextAreaElement>
  label: string
  value: string
  findings: readonly Finding[]
  onChange: (value: string) => void
}

/** A real text area, so undo and input methods work, laid over its own coloured and numbered copy. */
export default function SourceEditor({
  ref,
  label,
  value,
  findings,
  onChange,
}: SourceEditorProps): ReactNode {
  const tokens = useMemo(() => coloured(value, 'yaml'), [value])
  return (
    <div className={styles.editor}>
      <div className={styles.sheet}>
        <ol aria-hidden>
          {value.split('\n').map((text, index) => (
            <li key={index} data-severity={findings.find(({ line }) => line === index + 1)?.severity}>
              {text}
            </li>
          ))}
        </ol>
        <pre aria-hidden>{tokens}</pre>
        <textarea
          ref={ref}
          aria-label={label}
          aria-invalid={findings.some(({ severity }) => severity === 'error')}
          spellCheck={false}
          value={value}
          onChange={(event) => onChange(event.target.value)}
          onKeyDown={keepIndent}
        />
      </div>
    </div>
  )
}
