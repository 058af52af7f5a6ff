import { FlaskConical, Square } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Evaluation } from '@shared/contract/evals'
import { phrase } from '@shared/phrase'
import { request, useQuery, type SettingsPage } from '../core'
import { attempt, Button, EmptyState, Loaded, Notice, Page, Section } from '../ui'
import styles from './evals.module.css'
import { Results } from './results'
import { RunForm } from './run-form'
import { useStrings } from './strings'

function Latest({ evaluation }: { evaluation: Evaluation }): ReactNode {
  const t = useStrings()
  const { status, progress, problem } = evaluation
  const stop = (
    <Button icon={Square} onClick={() => attempt(() => request('eval.stop', {}))}>
      {t('stop')}
    </Button>
  )
  return (
    <Section title={t('results')} description={t(status, progress)} actions={status === 'running' && stop}>
      {status === 'running' && (
        <progress
          className={styles.progress}
          aria-label={t('title')}
          value={progress.done}
          max={progress.total}
        />
      )}
      <Notice problem={problem} />
      <Results evaluation={evaluation} />
    </Section>
  )
}

function EvalsPage(): ReactNode {
  const t = useStrings()
  const latest = useQuery('eval.latest', {}, ['evals'])
  return (
    <Page title={t('title')} description={t('description')}>
      <RunForm isRunning={latest.data?.status === 'running'} />
      <Loaded query={latest}>
        {(evaluation) =>
          evaluation ? (
            <Latest evaluation={evaluation} />
          ) : (
            <EmptyState icon={FlaskConical} title={t('emptyTitle')}>
              {t('emptyBody')}
            </EmptyState>
          )
        }
      </Loaded>
    </Page>
  )
}

export const page: SettingsPage = {
  id: 'evals',
  title: phrase('评测', 'Evaluations'),
  icon: FlaskConical,
  order: 48,
  Component: EvalsPage,
}
