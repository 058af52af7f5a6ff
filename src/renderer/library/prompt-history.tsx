import { diffWordsWithSpace } from 'diff'
import { useState, type ReactNode } from 'react'
import type { PromptVersion } from '@shared/agent'
import { request, useAction, useQuery } from '../core'
import { useFormat } from '../i18n'
import { Button, Dialog, EmptyState, Field, Inline, Loaded, Notice, Select, Stack } from '../ui'
import styles from './library.module.css'
import { useStrings } from './strings'

interface HistoryProps {
  agentKey: string
  onRolledBack: (prompt: string) => void
  onClose: () => void
}

const diffTimeoutMs = 500

function Diff({ before, after }: { before: string; after: string }): ReactNode {
  const intlSegmenter = new Intl.Segmenter('zh', { granularity: 'word' })
  const parts = diffWordsWithSpace(before, after, { intlSegmenter, timeout: diffTimeoutMs }) ?? [
    { value: before, added: false, removed: true },
    { value: after, added: true, removed: false },
  ]
  return (
    <pre className={styles.diff}>
      {parts.map(({ value, added, removed }, at) => {
        const Mark = (added && 'ins') || (removed && 'del') || 'span'
        return <Mark key={at}>{value}</Mark>
      })}
    </pre>
  )
}

function Versions({
  versions,
  agentKey,
  onRolledBack,
  onClose,
}: HistoryProps & { versions: PromptVersion[] }): ReactNode {
  const t = useStrings()
  const format = useFormat()
  const [current, ...earlier] = versions
  const [picked, setPicked] = useState('')
  const rollBack = useAction(async ({ version, prompt }: PromptVersion) => {
    await request('agent.rollBack', { key: agentKey, version })
    onRolledBack(prompt)
    onClose()
  })

  const shown = earlier.find(({ version }) => String(version) === picked) ?? earlier[0]
  if (!current || !shown) return <EmptyState title={t('noHistory')} />
  const options = earlier.map(({ version, createdAt }) => ({
    value: String(version),
    label: `${t('version', { version })} · ${format.dateTime(createdAt)}`,
  }))
  return (
    <Stack>
      <Field label={t('diffHint')}>
        <Select value={String(shown.version)} onChange={setPicked} options={options} />
      </Field>
      <Diff before={shown.prompt} after={current.prompt} />
      <Notice problem={rollBack.problem} />
      <Inline justify="end">
        <Button variant="primary" busy={rollBack.busy} onClick={() => rollBack.run(shown)}>
          {t('rollBack')}
        </Button>
      </Inline>
    </Stack>
  )
}

export function PromptHistory(props: HistoryProps): ReactNode {
  const t = useStrings()
  const versions = useQuery('agent.prompts', { key: props.agentKey }, ['library'])
  return (
    <Dialog size="large" title={t('history')} onClose={props.onClose}>
      <Loaded query={versions}>{(data) => <Versions versions={data} {...props} />}</Loaded>
    </Dialog>
  )
}
