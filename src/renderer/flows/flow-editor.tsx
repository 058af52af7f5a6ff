import { lazy, Suspense, useRef, useState, type ReactNode } from 'react'
import type { FlowListing } from '@shared/contract/flows'
import type { Flow } from '@shared/flow'
import { request, useQuery, useSettled } from '../core'
import { useText } from '../i18n'
import { Editor } from '../library/editor'
import { Disclosure, Notice, Spinner, Stack } from '../ui'
import styles from './editor.module.css'
import { Findings } from './findings'
import { FlowGraph } from './lazy-graph'
import { useStrings } from './strings'

const SourceEditor = lazy(() => import('./source-editor'))

export interface FlowDraft {
  source: string
  /** Absent for a flow that is not stored yet. */
  stored?: FlowListing
  imported?: boolean
}

export function FlowEditor({ draft, onClose }: { draft: FlowDraft; onClose: () => void }): ReactNode {
  const t = useStrings()
  const text = useText()
  const { stored } = draft
  const area = useRef<HTMLTextAreaElement>(null)
  const [source, setSource] = useState(draft.source)
  // Expressions are compiled in the core: the window's content security policy allows no such thing.
  const check = useQuery('flow.check', { source: useSettled(source) }, ['library', 'catalogue'])
  const findings = check.data?.findings ?? []
  // While a line is half typed, the last graph that could be drawn stays.
  const [drawn, setDrawn] = useState<Flow>()
  if (check.data?.flow && check.data.flow !== drawn) setDrawn(check.data.flow)

  function goTo(line: number, column: number): void {
    const offset = source.split('\n', line - 1).reduce((sum, { length }) => sum + length + 1, column - 1)
    area.current?.setSelectionRange(offset, offset)
    area.current?.focus({ preventScroll: true })
    area.current?.parentElement?.querySelector(`li:nth-child(${line})`)?.scrollIntoView({ block: 'center' })
  }
  const errors = findings.filter(({ severity }) => severity === 'error')
  const isFaulty = (name: string): boolean => errors.some(({ path }) => path.split('.')[1] === name)

  return (
    <Editor
      title={stored ? text(stored.name) : t('newFlow')}
      stored={stored ? { ...stored, kind: 'flow' } : null}
      dirty={!stored || source !== draft.source}
      onSave={async () => void (await request('flow.save', { source, replaces: stored?.key }))}
      onClose={onClose}
    >
      {draft.imported && <Notice tone="accent">{t('imported')}</Notice>}
      {drawn && (
        <div className={styles.preview}>
          <FlowGraph
            flow={drawn}
            stateOf={(name) => (isFaulty(name) ? 'failed' : undefined)}
            onSelect={(name) => goTo(check.data?.lines[name] ?? 1, 1)}
          />
        </div>
      )}
      <Suspense fallback={<Spinner />}>
        <SourceEditor
          ref={area}
          label={t('definition')}
          value={source}
          findings={findings}
          onChange={setSource}
        />
      </Suspense>
      <Notice problem={check.problem} />
      {check.data && <Findings findings={findings} onPick={({ line, column }) => goTo(line, column)} />}
      <Disclosure summary={t('help')}>
        <Stack gap={2}>
          <p>{t('helpNodes')}</p>
          <p>{t('helpEdges')}</p>
          <p>{t('helpExpressions')}</p>
        </Stack>
      </Disclosure>
    </Editor>
  )
}
