import { useDeferredValue, useLayoutEffect, useRef } from 'react'
import { useStickToBottom, type StickToBottomInstance } from 'use-stick-to-bottom'
import { useConversationStore } from '../conversation/store'
import type { Transcript } from '../conversation/transcript'

interface Place {
  turn: Element
  top: number
}

function placeIn(view: HTMLElement): Place | undefined {
  const viewTop = view.getBoundingClientRect().top
  const turn = [...view.querySelectorAll('[data-turn]')].find(
    (t) => t.getBoundingClientRect().bottom > viewTop,
  )
  return turn && { turn, top: turn.getBoundingClientRect().top }
}

/** Follows the end while the person is there, and otherwise keeps what they are reading where it is. */
export function useReadingPlace({
  turns,
  latest,
}: Transcript): StickToBottomInstance & { onScroll: () => void } {
  const following = useStickToBottom({ initial: 'instant', resize: 'instant' })
  const { scrollRef, scrollToBottom, stopScroll } = following
  const sought = useDeferredValue(useConversationStore((state) => state.sought))
  const [firstId, lastId, latestId] = [turns[0]?.id, turns.at(-1)?.id, latest?.id]
  const place = useRef<Place>(undefined)
  const before = useRef<{ sought?: unknown; lastId?: string; latestId?: string }>({})

  useLayoutEffect(() => {
    const view = scrollRef.current
    if (!view) return
    if (sought && sought !== before.current.sought) {
      stopScroll()
      view.querySelector(`[data-turn="${sought.turnId}"]`)?.scrollIntoView()
    } else if (latestId !== before.current.latestId) {
      // A new turn is the person's own doing, so they want to see it.
      view.scrollTo({ top: view.scrollHeight })
      void scrollToBottom('instant')
    } else if (place.current?.turn.isConnected) {
      if (lastId !== before.current.lastId) stopScroll()
      view.scrollBy({ top: place.current.turn.getBoundingClientRect().top - place.current.top })
    }
    before.current = { sought, lastId, latestId }
    place.current = placeIn(view)
  }, [firstId, lastId, latestId, sought, scrollRef, scrollToBottom, stopScroll])

  // The library overlooks a scroll that comes while the content grows, as one by key or scroll bar may.
  const lastTop = useRef(0)
  function onScroll(): void {
    const view = scrollRef.current
    if (!view) return
    if (view.scrollTop < lastTop.current && !following.state.isNearBottom) stopScroll()
    lastTop.current = view.scrollTop
    place.current = placeIn(view)
  }
  return { ...following, onScroll }
}
