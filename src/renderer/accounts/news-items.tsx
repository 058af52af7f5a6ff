import { ListChecks, Megaphone } from 'lucide-react'
import type { ReactNode } from 'react'
import type { News } from '@shared/contract/news'
import { setComposerText } from '../conversation'
import { openConversation, request } from '../core'
import { attempt, MenuItem, MenuSeparator } from '../ui'
import { useStrings } from './strings'

function offerQuestion(question: string): void {
  openConversation(null)
  setComposerText(question)
}

/** The part of the account menu that tells what the badge counts. */
export function NewsItems({ news: { notices, tasks, taskCount } }: { news: News }): ReactNode {
  const t = useStrings()
  const [newest] = notices
  if (!newest && taskCount === 0) return null
  return (
    <>
      {taskCount > 0 && (
        <MenuItem
          icon={ListChecks}
          description={tasks[0]?.title}
          onSelect={() => offerQuestion(t('askTasks'))}
        >
          {t('tasks', { count: taskCount })}
        </MenuItem>
      )}
      {newest && (
        <MenuItem
          icon={Megaphone}
          description={newest.title}
          onSelect={() => {
            offerQuestion(t('askNotices', { count: notices.length }))
            return attempt(() => request('news.markSeen', { noticeId: newest.id }))
          }}
        >
          {t('notices', { count: notices.length })}
        </MenuItem>
      )}
      <MenuSeparator />
    </>
  )
}
