import { ArrowDown } from 'lucide-react'
import { VisuallyHidden } from 'radix-ui'
import { useEffect, useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react'
import { useStickToBottom } from 'use-stick-to-bottom'
import type { Transcript } from '../conversation/transcript'
import { Elicitations } from '../mcp/elicitations'
import { Button } from '../ui'
import styles from './chat.module.css'
import { EarlierTurns } from './earlier-turns'
import { useStrings } from './strings'
import { Tour } from './tour'
import { rowsByTurn } from './turn-rows'
import { TurnView } from './turn-view'

const upwardKeys = ['ArrowUp', 'PageUp', 'Home']

export function TranscriptView({ transcript }: { transcript: Transcript }): ReactNode {
  const t = useStrings()
  const { scrollRef, contentRef, isAtBottom, scrollToBottom, stopScroll } = useStickToBottom({
    initial: 'instant',
    resize: 'instant',
  })
  const first = transcript.turns[0]
  const last = transcript.turns.at(-1)

  // A new turn is the person's own doing, so they want to see it.
  useEffect(() => void scrollToBottom('instant'), [last?.id, scrollToBottom])

  // Earlier turns arrive above what is being read, which must stay where it is. The first time, that is the end.
  const fromEnd = useRef(0)
  useLayoutEffect(() => {
    scrollRef.current?.scrollTo({ top: scrollRef.current.scrollHeight - fromEnd.current })
  }, [first?.id, scrollRef])

  function releaseOnUpwardKey({ key, target, currentTarget }: KeyboardEvent): void {
    if (upwardKeys.includes(key) && target === currentTarget && currentTarget.scrollTop > 0) stopScroll()
  }

  return (
    <div className={styles.transcript}>
      {/* oxlint-disable jsx-a11y/no-noninteractive-tabindex, jsx-a11y/no-noninteractive-element-interactions -- it scrolls by keyboard */}
      <section
        ref={scrollRef}
        className={styles.scroller}
        aria-label={t('messages')}
        tabIndex={0}
        onKeyDown={releaseOnUpwardKey}
        onScroll={({ currentTarget: box }) => (fromEnd.current = box.scrollHeight - box.scrollTop)}
      >
        <div ref={contentRef} className={styles.turns}>
          {first && first.number > 1 && <EarlierTurns key={first.id} />}
          {rowsByTurn(transcript).map((rows) => (
            <TurnView key={rows.turn.id} {...rows} last={rows.turn === last} />
          ))}
          <Elicitations conversationId={transcript.conversation.id} />
          {(last?.status === 'done' || last?.status === 'failed') && <Tour messages={transcript.messages} />}
        </div>
      </section>
      {!isAtBottom && (
        <Button
          size="small"
          icon={ArrowDown}
          className={styles.latest}
          onClick={() => scrollToBottom('instant')}
        >
          {t('latest')}
        </Button>
      )}
      <VisuallyHidden.Root aria-live="polite">
        {last && t(last.status === 'running' ? 'working' : last.status)}
      </VisuallyHidden.Root>
    </div>
  )
}
