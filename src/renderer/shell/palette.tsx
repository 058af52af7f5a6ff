import { Inbox, MessageSquare, Moon, SquarePen, Sun, TextSearch, type LucideIcon } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import type { Hit } from '@shared/contract/conversations'
import { phrase, type Phrase } from '@shared/phrase'
import { showTurn } from '../conversation/sync'
import { openConversation, openInbox, openSettings, request, useQuery } from '../core'
import { useFormat, useText } from '../i18n'
import { settingsPages } from '../settings/pages'
import {
  attempt,
  CommandBox,
  CommandItem,
  CommandItems,
  Dialog,
  Notice,
  showDialog,
  useCommonStrings,
} from '../ui'
import styles from './shell.module.css'
import { useStrings } from './strings'

interface Command {
  icon: LucideIcon
  title: Phrase
  run: () => unknown
}

const setTheme = (theme: 'light' | 'dark'): unknown => attempt(() => request('settings.update', { theme }))

const actions: Command[] = [
  { icon: SquarePen, title: phrase('新对话', 'New conversation'), run: () => openConversation(null) },
  { icon: Inbox, title: phrase('待确认', 'Approvals'), run: openInbox },
  { icon: Sun, title: phrase('浅色主题', 'Light theme'), run: () => setTheme('light') },
  { icon: Moon, title: phrase('深色主题', 'Dark theme'), run: () => setTheme('dark') },
]

const maxQuery = 200

function useHits(query: string): { hits: Hit[]; loading: boolean; notice: ReactNode } {
  const recent = useQuery('conversation.list', { limit: 5 }).data ?? []
  const { data = [], loading, problem } = useQuery('conversation.search', query ? { query } : null)
  const hits = query
    ? data
    : recent.map(({ id, title, updatedAt }) => ({
        conversationId: id,
        title,
        time: updatedAt,
        message: null,
      }))
  return { hits, loading, notice: <Notice problem={problem} /> }
}

function Palette({ onClose }: { onClose: () => void }): ReactNode {
  const t = useStrings()
  const common = useCommonStrings()
  const text = useText()
  const format = useFormat()
  const [search, setSearch] = useState('')
  const query = search.trim().toLowerCase().slice(0, maxQuery)
  const { hits, loading, notice } = useHits(query)

  function pick(run: () => unknown): void {
    onClose()
    run()
  }
  function group(heading: string, commands: Command[]): ReactNode {
    const fitting = commands.filter(({ title }) => `${title.zh} ${title.en}`.toLowerCase().includes(query))
    return (
      <CommandItems heading={heading} items={fitting}>
        {({ icon, title, run }) => (
          <CommandItem key={title.en} value={heading + title.en} icon={icon} onSelect={() => pick(run)}>
            {text(title)}
          </CommandItem>
        )}
      </CommandItems>
    )
  }

  return (
    <Dialog title={t('search')} onClose={onClose}>
      <div className={styles.palette}>
        <CommandBox
          placeholder={t('searchHint')}
          search={search}
          onSearch={setSearch}
          empty={loading ? common('loading') : undefined}
        >
          {group(t('actions'), actions)}
          {group(
            t('settings'),
            query ? settingsPages.map((page) => ({ ...page, run: () => openSettings(page.id) })) : [],
          )}
          <CommandItems heading={t('conversations')} items={hits}>
            {({ conversationId, title, message, time }) => (
              <CommandItem
                key={message?.id ?? conversationId}
                value={message?.id ?? conversationId}
                icon={message ? TextSearch : MessageSquare}
                description={message?.excerpt}
                trailing={format.relative(time)}
                onSelect={() =>
                  pick(() =>
                    message ? showTurn(conversationId, message.turnNumber) : openConversation(conversationId),
                  )
                }
              >
                {title || t('newConversation')}
              </CommandItem>
            )}
          </CommandItems>
        </CommandBox>
      </div>
      {notice}
    </Dialog>
  )
}

export function openPalette(): void {
  showDialog((close) => <Palette onClose={close} />)
}
