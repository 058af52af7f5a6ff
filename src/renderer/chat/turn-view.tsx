import { Clapperboard, FlaskConical, SquareSlash } from 'lucide-react'
import { memo, type ReactNode } from 'react'
import { shallow } from 'zustand/shallow'
import { tourModel } from '@shared/conversation'
import { FlowRun } from '../flows/flow-run'
import { Badge, CopyButton } from '../ui'
import { Question, Regenerate } from './question'
import { useStrings } from './strings'
import { Thread } from './thread'
import { TurnActions } from './turn-actions'
import { TurnEnding, Working } from './turn-ending'
import type { TurnRows } from './turn-rows'
import styles from './turn.module.css'
import { Usage } from './usage'

type TurnViewProps = TurnRows & { last: boolean }

function Turn({ last, ...rows }: TurnViewProps): ReactNode {
  const t = useStrings()
  const { turn, messages, drafts } = rows
  const own = messages.filter(({ parentCallId }) => parentCallId === null)
  const question = turn.kind === 'call' ? undefined : own.find(({ role }) => role === 'user')
  const answer = own.findLast(({ role }) => role === 'assistant')?.text
  const labels = [
    { icon: SquareSlash, text: t('direct'), shown: turn.kind === 'call' },
    { icon: FlaskConical, text: t('dryRun'), shown: turn.kind === 'dry_run' },
    { icon: Clapperboard, text: t('scripted'), shown: messages.some(({ model }) => model === tourModel) },
  ].filter(({ shown }) => shown)

  return (
    <article data-turn={turn.id} className={styles.turn} aria-busy={turn.status === 'running'}>
      {question && <Question turn={turn} question={question} />}
      {labels.length > 0 && (
        <div className={styles.line}>
          {labels.map(({ icon: Icon, text }) => (
            <Badge key={text}>
              <Icon />
              {text}
            </Badge>
          ))}
        </div>
      )}
      {turn.kind === 'flow' && <FlowRun turn={turn} calls={rows.calls} />}
      <Thread rows={rows} parentCallId={null} />
      <TurnEnding turn={turn} last={last} />
      {turn.status === 'running' ? (
        <Working streaming={drafts.length > 0} />
      ) : (
        <footer className={styles.line}>
          {answer && <CopyButton text={answer} label={t('copyAnswer')} />}
          {question && <Regenerate turn={turn} question={question} />}
          <TurnActions turn={turn} />
          <Usage messages={messages} />
        </footer>
      )}
    </article>
  )
}

/** A delta draws only the turn that it belongs to. */
export const TurnView = memo(Turn, (before, after) =>
  (['turn', 'messages', 'calls', 'drafts', 'last'] as const).every((key) => shallow(before[key], after[key])),
)
