import { useEffect, useRef } from 'react'
import type { News, NewsItem } from '@shared/contract/news'
import { useQuery } from '../core'
import { shell } from '../desktop/shell'
import { toast } from '../ui'
import { useStrings } from './strings'

function announce(heading: string, items: readonly NewsItem[], known: readonly NewsItem[]): void {
  const fresh = items.find(({ id }) => !known.some((item) => item.id === id))
  if (!fresh) return
  if (!document.hasFocus() && Notification.permission === 'granted') {
    // It can show on a locked screen, so it names no record.
    new Notification(heading, { tag: fresh.id }).addEventListener('click', () => shell.bringForward())
  } else {
    toast(`${heading} · ${fresh.title}`)
  }
}

/** The account's news. What arrives after the first answer is announced, so mount it afresh for each account. */
export function useNews(signedIn: boolean): News | undefined {
  const t = useStrings()
  const news = useQuery('news.get', signedIn ? {} : null, ['news']).data
  const last = useRef<News>(undefined)

  useEffect(() => {
    const known = last.current
    last.current = news
    if (!news || !known) return
    announce(t('newNotice'), news.notices, known.notices)
    // Only the newest are listed, so an older one that moves up into the list is not new.
    const newest = news.tasks.slice(0, 1)
    announce(t('newTask'), newest, known.tasks)
  }, [news, t])

  return news
}
