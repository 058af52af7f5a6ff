import { ChartNoAxesGantt, ThumbsDown, ThumbsUp } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Rating } from '@shared/contract/traces'
import type { Turn } from '@shared/conversation'
import { request, useQuery } from '../core'
import { attempt, IconButton, showDialog } from '../ui'
import { useStrings } from './strings'
import { TraceDialog } from './trace-dialog'
import styles from './traces.module.css'

const thumbs = [
  ['good', ThumbsUp],
  ['bad', ThumbsDown],
] as const

function Thumbs({ turnId }: { turnId: string }): ReactNode {
  const t = useStrings()
  const { data: given, reload } = useQuery('trace.rating', { turnId })
  async function toggle(rating: Rating): Promise<void> {
    await request('trace.rate', { turnId, rating: rating === given ? null : rating })
    reload()
  }
  return thumbs.map(([rating, icon]) => (
    <IconButton
      key={rating}
      size="small"
      icon={icon}
      label={t(rating)}
      aria-pressed={rating === given}
      className={styles.thumb}
      onClick={() => attempt(() => toggle(rating))}
    />
  ))
}

export function TurnAction({ turn }: { turn: Turn }): ReactNode {
  const t = useStrings()
  const open = (): void => showDialog((close) => <TraceDialog turnId={turn.id} onClose={close} />)
  return (
    <>
      {turn.kind !== 'call' && <Thumbs turnId={turn.id} />}
      <IconButton size="small" icon={ChartNoAxesGantt} label={t('open')} onClick={open} />
    </>
  )
}
