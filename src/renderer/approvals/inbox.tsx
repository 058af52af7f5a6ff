import { ArrowUpRight, Inbox as InboxIcon } from 'lucide-react'
import { useEffect, useState, type ReactNode } from 'react'
import type { Output } from '@shared/contract'
import { groupBy, openConversation, subscribe, useQuery } from '../core'
import { useFormat } from '../i18n'
import { Button, EmptyState, Gradually, Loaded, Page, Section } from '../ui'
import { hasApproval } from './approval-call'
import { Approvals } from './approvals'
import { useStrings } from './strings'

type Entry = Output<'approval.list'>[number]

/** What is pending, and what has been decided since the inbox was opened, so that its outcome is seen. */
function useEntries(pending: Entry[]): Entry[] {
  const [changed, setChanged] = useState<ReadonlyMap<string, Entry>>(new Map())
  useEffect(
    () =>
      subscribe((event) => {
        if (event.type !== 'call') return
        const { call } = event
        setChanged((known) => {
          const entry = known.get(call.id) ?? pending.find((listed) => listed.call.id === call.id)
          return entry ? new Map(known).set(call.id, { ...entry, call }) : known
        })
      }),
    [pending],
  )
  const entries = new Map(changed)
  for (const entry of pending) {
    if (entry.call.revision >= (entries.get(entry.call.id)?.call.revision ?? 0))
      entries.set(entry.call.id, entry)
  }
  return [...entries.values()].sort(
    ({ call: a }, { call: b }) => a.createdAt - b.createdAt || a.position - b.position,
  )
}

function Step({ entries }: { entries: [Entry, ...Entry[]] }): ReactNode {
  const t = useStrings()
  const format = useFormat()
  const [{ call, conversationTitle }] = entries
  const open = (
    <Button
      variant="ghost"
      size="small"
      icon={ArrowUpRight}
      onClick={() => openConversation(call.conversationId)}
    >
      {t('openConversation')}
    </Button>
  )
  return (
    <Section title={conversationTitle} description={format.dateTime(call.createdAt)} actions={open}>
      <Approvals calls={entries.map((entry) => entry.call).filter(hasApproval)} />
    </Section>
  )
}

function Entries({ pending }: { pending: Entry[] }): ReactNode {
  const t = useStrings()
  const steps = groupBy(useEntries(pending), ({ call }) => call.messageId)
  if (steps.length === 0) {
    return (
      <EmptyState icon={InboxIcon} title={t('inboxEmpty')}>
        {t('inboxEmptyHelp')}
      </EmptyState>
    )
  }
  return (
    <Gradually items={steps} atOnce={10}>
      {(drawn) => drawn.map((step) => <Step key={step[0].call.messageId} entries={step} />)}
    </Gradually>
  )
}

export function Inbox(): ReactNode {
  const t = useStrings()
  const query = useQuery('approval.list', {}, ['approvals', 'conversations'])
  return (
    <Page title={t('inbox')} description={t('inboxHelp')}>
      <Loaded query={query}>{(pending) => <Entries pending={pending} />}</Loaded>
    </Page>
  )
}
