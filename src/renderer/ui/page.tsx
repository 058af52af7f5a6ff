import { ArrowLeft, ChevronRight, type LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { IconButton } from './button'
import styles from './page.module.css'
import { useCommonStrings } from './strings'

interface SectionProps {
  title?: ReactNode
  description?: ReactNode
  actions?: ReactNode
  children?: ReactNode
}

export function Page(props: SectionProps & { title: ReactNode; onBack?: () => void }): ReactNode {
  const t = useCommonStrings()
  return (
    <div className={styles.page}>
      <header className={styles.heading}>
        {props.onBack && <IconButton icon={ArrowLeft} label={t('back')} onClick={props.onBack} />}
        <div className={styles.text}>
          <h1>{props.title}</h1>
          {props.description && <p>{props.description}</p>}
        </div>
        {props.actions}
      </header>
      {props.children}
    </div>
  )
}

export function Section({ title, description, actions, children }: SectionProps): ReactNode {
  return (
    <section className={styles.section}>
      {(title || actions) && (
        <header className={styles.heading}>
          <div className={styles.text}>
            {title && <h2>{title}</h2>}
            {description && <p>{description}</p>}
          </div>
          {actions}
        </header>
      )}
      {children}
    </section>
  )
}

export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.rows}>{children}</ul>
}

interface RowProps {
  icon?: LucideIcon
  title: ReactNode
  description?: ReactNode
  /** Makes the row a way into its own page or dialog. */
  onOpen?: () => void
  /** Controls and badges, at the row's end. */
  children?: ReactNode
}

export function Row({ icon: Icon, title, description, onOpen, children }: RowProps): ReactNode {
  return (
    <li className={styles.row}>
      {Icon && <Icon className={styles.icon} />}
      <div className={styles.text}>
        {onOpen ? (
          <button type="button" className={styles.opener} onClick={onOpen}>
            {title}
          </button>
        ) : (
          <div className={styles.title}>{title}</div>
        )}
        {description && <div className={styles.description}>{description}</div>}
      </div>
      {children && <div className={styles.controls}>{children}</div>}
      {onOpen && <ChevronRight className={styles.icon} />}
    </li>
  )
}
