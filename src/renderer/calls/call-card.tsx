import { Bot, ChevronRight, Wrench } from 'lucide-react'
import { Collapsible } from 'radix-ui'
import { useState, type ReactNode } from 'react'
import { isOpen, type Call } from '@shared/call'
import { Blocks } from '../blocks/blocks'
import { Offer } from '../blocks/offer'
import { useText } from '../i18n'
import { ownResource } from '../resources/tool-title'
import { Notice } from '../ui'
import { ArgumentList } from './argument-list'
import styles from './call-card.module.css'
import { Gist } from './gist'
import { ProgressNote } from './progress-note'
import { RawDataButton } from './raw-data'
import { StatusBadge } from './status'
import { useTool } from './use-tool'

function OfferTool({ call }: { call: Call }): ReactNode {
  const tool = useTool(call.tool).data
  return tool?.resources.length ? (
    <Offer resource={ownResource(tool)} name={tool.title} />
  ) : (
    <Notice problem={call.problem} />
  )
}

interface CallCardProps {
  call: Call
  /** Its result is what the turn came to, rather than a look-up on the way. */
  final: boolean
  /** An agent node of a flow: its title says what it is for, and the flow's end says what came of it. */
  node?: boolean
  /** An expert's thread. */
  children?: ReactNode
}

export function CallCard({ call, final, node, children }: CallCardProps): ReactNode {
  const text = useText()
  const [chosen, setChosen] = useState<boolean>()
  const title = text(call.title)
  const offers = call.result?.blocks.filter((block) => block.kind === 'offer') ?? []
  const blocks = call.result?.blocks.filter((block) => block.kind !== 'offer') ?? []
  const switchedOff = call.problem?.code === 'not_in_set'
  const problem = switchedOff ? null : call.problem
  const worthOpening = !!children || call.status === 'skipped' || (final && (blocks.length > 0 || !!problem))
  // An expert that is still at work may be waiting for an approval, which must not be folded away.
  const open = (!!children && isOpen(call)) || (chosen ?? (worthOpening && !node))

  return (
    <Collapsible.Root open={open} onOpenChange={setChosen} asChild>
      <section className={styles.card} aria-label={title}>
        <header className={styles.header}>
          <Collapsible.Trigger className={styles.trigger}>
            {children || node ? <Bot /> : <Wrench />}
            <span className={styles.title}>{title}</span>
            {!node && <Gist call={call} />}
            {call.status !== 'done' && <StatusBadge status={call.status} />}
            <ChevronRight className={styles.chevron} />
          </Collapsible.Trigger>
          <ProgressNote callId={call.id} />
          <RawDataButton call={call} className={styles.raw} />
        </header>
        <Collapsible.Content className={children ? styles.thread : styles.content}>
          {children ||
            (blocks.length > 0 ? (
              <Blocks blocks={blocks} name={title} call={call} />
            ) : (
              <ArgumentList call={call} />
            ))}
          <Notice problem={problem} />
        </Collapsible.Content>
        <Blocks blocks={offers} />
        {switchedOff && offers.length === 0 && <OfferTool call={call} />}
      </section>
    </Collapsible.Root>
  )
}
