import { ChevronDown, ChevronUp, Workflow } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Call } from '@shared/call'
import type { Turn } from '@shared/conversation'
import type { Visit } from '@shared/flow'
import { useQuery } from '../core'
import { useText } from '../i18n'
import { IconButton, Muted, Notice } from '../ui'
import styles from './flows.module.css'
import { FlowGraph } from './lazy-graph'
import { NodeDetails } from './node-details'
import { stateOf } from './node-state'
import { useStrings } from './strings'

/** A run's graph, which stays in view above its latest turn. */
export function FlowRun({ turn, calls }: { turn: Turn; calls: readonly Call[] }): ReactNode {
  const t = useStrings()
  const text = useText()
  const { data: run, problem } = useQuery('flow.run', { turnId: turn.id }, ['flows', 'conversations'])
  const [shown, setShown] = useState(true)
  const [chosen, setChosen] = useState<string | null>()
  if (run?.lastTurnId !== turn.id) return <Notice problem={problem} />

  const { flow, visits } = run
  const latest = (name: string): Visit | undefined => visits.findLast(({ node }) => node === name)
  const unfinished = visits.filter(({ status, superseded }) => status !== 'done' && !superseded)
  const selected =
    chosen === undefined ? (unfinished.find(({ status }) => status === 'failed')?.node ?? null) : chosen
  const finished = visits.filter(({ status }) => status === 'done').length

  return (
    <section className={styles.run} data-sticky={turn.status !== 'done'} aria-label={text(flow.name)}>
      <header>
        <Workflow />
        <h2>{text(flow.name)}</h2>
        <Muted>{t('finished', { count: finished })}</Muted>
        <IconButton
          size="small"
          icon={shown ? ChevronUp : ChevronDown}
          label={t(shown ? 'hideGraph' : 'showGraph')}
          onClick={() => setShown(!shown)}
        />
      </header>
      {shown && (
        <FlowGraph
          flow={flow}
          visits={visits}
          stateOf={(name) => stateOf(latest(name), turn, calls)}
          focus={(unfinished[0] ?? visits.at(-1))?.node}
          selected={selected}
          onSelect={(name) => setChosen(name === selected ? null : name)}
        />
      )}
      {shown && selected && (
        <NodeDetails flow={flow} name={selected} visit={latest(selected)} turn={turn} calls={calls} />
      )}
    </section>
  )
}
