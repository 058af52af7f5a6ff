import { FileQuestion } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Input } from '@shared/contract'
import { passagesAround, type Passage } from '@shared/document'
import { useQuery } from '../core'
import { Dialog, EmptyState, Loaded, Muted, showDialog } from '../ui'
import styles from './knowledge.module.css'
import { useStrings } from './strings'

type Place = Input<'knowledge.source'>

/** Where in its document a passage stands. */
export function usePlace(): (passage: Passage | undefined) => string {
  const t = useStrings()
  return (passage) => (passage?.page ? t('page', { page: passage.page }) : (passage?.heading ?? ''))
}

const bringIntoView = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'center' })

function SourceDialog({ place, onClose }: { place: Place; onClose: () => void }): ReactNode {
  const t = useStrings()
  const placeOf = usePlace()
  const source = useQuery('knowledge.source', place, ['knowledge'])
  const cited = source.data?.find(({ id }) => 'passageId' in place && id === place.passageId)
  return (
    <Dialog
      size="large"
      title={source.data?.[0]?.document ?? t('source')}
      description={placeOf(cited)}
      onClose={onClose}
    >
      <Loaded query={source}>
        {(passages) =>
          passages.length === 0 ? (
            <EmptyState icon={FileQuestion} title={t('gone')}>
              {t('goneBody')}
            </EmptyState>
          ) : (
            <article className={styles.source}>
              {passages.map((passage, index) => (
                <section
                  key={passage.id}
                  aria-current={passage === cited}
                  ref={passage === cited ? bringIntoView : null}
                >
                  {placeOf(passage) !== placeOf(passages[index - 1]) && <h3>{placeOf(passage)}</h3>}
                  <p>{passage.text}</p>
                </section>
              ))}
              {passages.length > passagesAround && <Muted>{t('excerptOnly')}</Muted>}
            </article>
          )
        }
      </Loaded>
    </Dialog>
  )
}

export function showSource(place: Place): void {
  showDialog((close) => <SourceDialog place={place} onClose={close} />)
}

/** The mark in an answer that leads to the passage it rests on. */
export function Citation({ passageId, label }: { passageId: number; label: string }): ReactNode {
  const t = useStrings()
  return (
    <button
      type="button"
      className={styles.citation}
      aria-label={t('showSource', { label })}
      onClick={() => showSource({ passageId })}
    >
      {label}
    </button>
  )
}
