import { clsx } from 'clsx'
import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import type { ProblemData } from '@shared/problem'
import { useText } from '../i18n'
import type { Tone } from './badge'
import styles from './feedback.module.css'

const icons = {
  neutral: Info,
  accent: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  danger: CircleAlert,
}

interface NoticeProps {
  problem?: ProblemData | null
  tone?: Tone
  title?: ReactNode
  action?: ReactNode
  children?: ReactNode
}

/** Draws nothing when it has nothing to say. */
export function Notice({ problem, tone, title, action, children }: NoticeProps): ReactNode {
  const text = useText()
  if (!problem && !title && !children) return null
  const shownTone = tone ?? (problem ? 'danger' : 'neutral')
  const Icon = icons[shownTone]
  return (
    <div
      className={clsx(styles.notice, styles[shownTone])}
      role={shownTone === 'danger' ? 'alert' : 'status'}
    >
      <Icon />
      <div className={styles.noticeText}>
        {title && <strong>{title}</strong>}
        {problem && <p>{text(problem.message)}</p>}
        {children}
      </div>
      {action && <div className={styles.noticeAction}>{action}</div>}
    </div>
  )
}
