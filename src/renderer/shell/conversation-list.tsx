import { differenceInCalendarDays } from 'date-fns/differenceInCalendarDays'
import { Fragment, useState, type ReactNode } from 'react'
import type { Shelf } from '@shared/conversation'
import { useQuery } from '../core'
import { Button, Disclosure, Loaded, useCommonStrings } from '../ui'
import { ConversationItem } from './conversation-item'
import styles from './shell.module.css'
import { useStrings } from './strings'

const pageSize = 50

type Period = 'today' | 'yesterday' | 'week' | 'earlier'

function periodOf(time: number): Period {
  const days = differenceInCalendarDays(Date.now(), time)
  if (days < 2) return days < 1 ? 'today' : 'yesterday'
  return days < 7 ? 'week' : 'earlier'
}

/** One page of conversations, followed by the next once that is asked for. */
function ShelfList({ shelf, before }: { shelf: Shelf; before?: number }): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const query = useQuery('conversation.list', { shelf, before, limit: pageSize }, ['conversations'])
  const [more, setMore] = useState(false)
  const headingOf = (time: number): Exclude<Shelf, 'recent'> | Period =>
    shelf === 'recent' ? periodOf(time) : shelf
  const end = query.data?.[pageSize - 1]?.updatedAt
  return (
    <>
      <Loaded query={query}>
        {(conversations) =>
          conversations.map((conversation, index) => {
            const period = headingOf(conversation.updatedAt)
            const previous = conversations[index - 1]?.updatedAt ?? before
            return (
              <Fragment key={conversation.id}>
                {(previous === undefined || headingOf(previous) !== period) && period !== 'archived' && (
                  <h2>{t(period)}</h2>
                )}
                <ConversationItem conversation={conversation} />
              </Fragment>
            )
          })
        }
      </Loaded>
      {shelf === 'recent' && before === undefined && query.data?.length === 0 && (
        <p className={styles.none}>{t('noConversations')}</p>
      )}
      {end !== undefined && more && <ShelfList shelf={shelf} before={end} />}
      {end !== undefined && !more && (
        <Button variant="ghost" size="small" onClick={() => setMore(true)}>
          {common('showMore')}
        </Button>
      )}
    </>
  )
}

export function ConversationList(): ReactNode {
  const t = useStrings()
  const anyArchived = useQuery('conversation.list', { shelf: 'archived', limit: 1 }, ['conversations'])
    .data?.[0]
  return (
    <>
      <ShelfList shelf="pinned" />
      <ShelfList shelf="recent" />
      {anyArchived && (
        <div className={styles.folded}>
          <Disclosure summary={t('archived')}>
            <div>
              <ShelfList shelf="archived" />
            </div>
          </Disclosure>
        </div>
      )}
    </>
  )
}
