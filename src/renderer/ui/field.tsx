import { createContext, useContext, useId, type ReactNode } from 'react'
import styles from './field.module.css'

interface ControlProps {
  id?: string
  'aria-describedby'?: string
  'aria-invalid'?: boolean
}

const FieldContext = createContext<ControlProps>({})

/** What ties a control to the label, hint and error of the Field around it. */
export function useFieldControl(): ControlProps {
  return useContext(FieldContext)
}

interface FieldProps {
  label: ReactNode
  hint?: ReactNode
  error?: ReactNode
  children: ReactNode
}

export function Field({ label, hint, error, children }: FieldProps): ReactNode {
  const id = useId()
  const noteId = `${id}-note`
  const note = error || hint
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <FieldContext value={{ id, 'aria-describedby': note ? noteId : undefined, 'aria-invalid': !!error }}>
        {children}
      </FieldContext>
      {note && (
        <p id={noteId} className={error ? styles.error : styles.hint} role={error ? 'alert' : undefined}>
          {note}
        </p>
      )}
    </div>
  )
}
