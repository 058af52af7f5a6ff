import { FileJson } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { ImportedOperation } from '@shared/contract/operations'
import type { TransferredFile } from '@shared/contract/route'
import { useQuery } from '../core'
import { attempt, Button, Inline, Loaded, Page, pickFiles } from '../ui'
import { CandidateList, endpointKey } from './candidate-list'
import styles from './operations.module.css'
import { Review } from './review'
import { useStrings } from './strings'

/** Pick from the document, then review what was picked. */
export function ImportFlow({
  present,
  onDone,
}: {
  present: ImportedOperation[]
  onDone: () => void
}): ReactNode {
  const t = useStrings()
  const [file, setFile] = useState<TransferredFile>()
  const [picked, setPicked] = useState<ReadonlySet<string>>(new Set())
  const [reviewing, setReviewing] = useState(false)
  const candidates = useQuery('operation.candidates', { file })
  const drafts = (candidates.data ?? []).flatMap(({ draft }) =>
    draft && picked.has(endpointKey(draft)) ? draft : [],
  )

  if (reviewing) return <Review drafts={drafts} onBack={() => setReviewing(false)} onSaved={onDone} />

  async function chooseFile(): Promise<void> {
    const [chosen] = await pickFiles({ accept: '.json' })
    if (chosen) setFile(chosen)
  }
  const fromFile = (
    <Button icon={FileJson} onClick={() => attempt(chooseFile)}>
      {t('fromFile')}
    </Button>
  )
  return (
    <Page title={t('import')} description={file?.name ?? t('importHelp')} actions={fromFile} onBack={onDone}>
      <Loaded query={candidates}>
        {(data) => (
          <CandidateList
            candidates={data}
            imported={
              new Set(present.flatMap(({ operation, suits }) => (suits ? endpointKey(operation) : [])))
            }
            picked={picked}
            onPick={(key, pick) =>
              setPicked(new Set(pick ? [...picked, key] : [...picked].filter((other) => other !== key)))
            }
          />
        )}
      </Loaded>
      <Inline justify="end" className={styles.bar}>
        <Button variant="primary" disabled={drafts.length === 0} onClick={() => setReviewing(true)}>
          {t('review', { count: drafts.length })}
        </Button>
      </Inline>
    </Page>
  )
}
