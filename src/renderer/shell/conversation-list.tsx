import { differenceInCalendarDays } from 'date-fns/differenceInCalendarDays'
import { Fragment, useState, type ReactNode } from 'react'
import { useQuery } from '../core'
import { Button, Loaded } from '../ui'
import { ConversationItem } from './conversation-item'
import styles from './shell.module.css'
import { useStrings } from './strings'

const pageSize = 50

function periodOf(time: number): 'today' | 'yesterday' | 'week' | 'earlier' {
  const days = differenceInCalendarDays(Date.now(), time)
  if (days < 2) return days < 1 ? 'today' : 'yesterday'
  return days < 7 ? 'week' : 'earlier'
}

/** One page of conversations, followed by the next once that is asked for. */
export function ConversationList({ before }: { before?: number }): ReactNode {
  const t = useStrings()
  const query = useQuery('conversation.list', { before, limit: pageSize }, ['conversations'])
  const [more, setMore] = useState(false)
  const end = query.data?.[pageSize - 1]?.updatedAt
  return (
    <>
      <Loaded query={query}>
        {(conversations) =>
          conversations.map((conversation, index) => {
            const period = periodOf(conversation.updatedAt)
            const previous = conversations[index - 1]?.updatedAt ?? before
            return (
              <Fragment key={conversation.id}>
                {(previous === undefined || periodOf(previous) !== period) && <h2>{t(period)}</h2>}
                <ConversationItem conversation={conversation} />
              </Fragment>
            )
          })
        }
      </Loaded>
      {before === undefined && query.data?.length === 0 && (
        <p className={styles.none}>{t('noConversations')}</p>
      )}
      {end !== undefined && more && <ConversationList before={end} />}
      {end !== undefined && !more && (
        <Button variant="ghost" size="small" onClick={() => setMore(true)}>
          {t('showMore')}
        </Button>
      )}
    </>
  )
}
