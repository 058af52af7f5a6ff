import { ListChecks, Megaphone } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Arguments } from '@shared/call'
import type { News } from '@shared/contract/news'
import { runTool } from '../conversation'
import { openConversation, request } from '../core'
import { attempt, MenuItem, MenuSeparator } from '../ui'
import { useStrings } from './strings'

/** It needs no model, and the conversation can go on from the result. */
function show(tool: string, args: Arguments = {}): Promise<void> {
  openConversation(null)
  return runTool(tool, args)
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
          onSelect={() => attempt(() => show('search_todos'))}
        >
          {t('tasks', { count: taskCount })}
        </MenuItem>
      )}
      {newest && (
        <MenuItem
          icon={Megaphone}
          description={newest.title}
          onSelect={() =>
            attempt(async () => {
              await (notices.length > 1
                ? show('search_notice')
                : show('get_notice', { notice_id: newest.id }))
              await request('news.markSeen', { noticeId: newest.id })
            })
          }
        >
          {t('notices', { count: notices.length })}
        </MenuItem>
      )}
      <MenuSeparator />
    </>
  )
}
