import { ArrowDown } from 'lucide-react'
import { VisuallyHidden } from 'radix-ui'
import { useDeferredValue, type KeyboardEvent, type ReactNode } from 'react'
import { loadEarlier, loadLater, showLatest } from '../conversation/sync'
import { reachesEnd, type Transcript } from '../conversation/transcript'
import { Elicitations } from '../mcp/elicitations'
import { Button } from '../ui'
import styles from './chat.module.css'
import { MoreTurns } from './more-turns'
import { useStrings } from './strings'
import { Tour } from './tour'
import { rowsByTurn } from './turn-rows'
import { TurnView } from './turn-view'
import { useReadingPlace } from './use-reading-place'

const upwardKeys = ['ArrowUp', 'PageUp', 'Home']

export function TranscriptView(props: { transcript: Transcript }): ReactNode {
  // A page of turns is drawn in slices, between which the window takes scrolling and typing.
  const transcript = useDeferredValue(props.transcript)
  const t = useStrings()
  const { scrollRef, contentRef, isAtBottom, scrollToBottom, stopScroll, onScroll } =
    useReadingPlace(transcript)
  const { turns, latest } = transcript
  const [first, last] = [turns[0], turns.at(-1)]
  const atEnd = reachesEnd(transcript)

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
        onScroll={onScroll}
      >
        <div ref={contentRef} className={styles.turns}>
          {first && first.follows > 0 && (
            <MoreTurns key={`before ${first.id}`} label={t('earlier')} load={loadEarlier} />
          )}
          {rowsByTurn(transcript).map((rows) => (
            <TurnView key={rows.turn.id} {...rows} last={rows.turn.id === latest?.id} />
          ))}
          {!atEnd && <MoreTurns key={`after ${last?.id}`} label={t('later')} load={loadLater} />}
          <Elicitations conversationId={transcript.conversation.id} />
          {atEnd && (last?.status === 'done' || last?.status === 'failed') && (
            <Tour messages={transcript.messages} />
          )}
        </div>
      </section>
      {!(isAtBottom && atEnd) && (
        <Button
          size="small"
          icon={ArrowDown}
          className={styles.latest}
          onClick={() => (atEnd ? scrollToBottom('instant') : showLatest())}
        >
          {t('latest')}
        </Button>
      )}
      <VisuallyHidden.Root aria-live="polite">
        {latest && t(latest.status === 'running' ? 'working' : latest.status)}
      </VisuallyHidden.Root>
    </div>
  )
}
