import { useState, type ReactNode } from 'react'
import type { Operation } from '@shared/operation'
import { request, useAction } from '../core'
import { Button, Form, Inline, Notice, Page, Stack } from '../ui'
import { OperationEditor } from './operation-editor'
import styles from './operations.module.css'
import { useStrings } from './strings'

interface ReviewProps {
  drafts: Operation[]
  /** The name of the stored operation that is being edited. */
  replaces?: string
  onBack: () => void
  onSaved: () => void
  children?: ReactNode
}

export function Review({ drafts, replaces, onBack, onSaved, children }: ReviewProps): ReactNode {
  const t = useStrings()
  const [operations, setOperations] = useState(drafts)
  const save = useAction(() => request('operation.save', { operations, replaces }).then(onSaved))
  return (
    <Page title={t('reviewTitle')} description={t('reviewHelp')} onBack={onBack}>
      <Form onSubmit={save.run}>
        {children}
        {operations.map((operation, at) => (
          <OperationEditor
            key={operation.method + operation.path}
            operation={operation}
            onChange={(next) => setOperations((all) => all.with(at, next))}
          />
        ))}
        <Stack className={styles.bar}>
          <Notice problem={save.problem} />
          <Inline justify="end">
            <Button type="submit" variant="primary" busy={save.busy}>
              {t('save', { count: operations.length })}
            </Button>
          </Inline>
        </Stack>
      </Form>
    </Page>
  )
}
