import { create } from 'zustand'
import type { Attachment } from '@shared/conversation'
import { request, useNavigation } from '../core'
import { currentId, useConversationStore } from './store'

/** A message that is being written. */
export interface Unsent {
  text: string
  attachments: Attachment[]
  dryRun: boolean
  /** It is to be sent when the running turn is done. */
  queued: boolean
}

const useUnsentStore = create<Record<string, Unsent>>(() => ({}))

const blank: Unsent = { text: '', attachments: [], dryRun: false, queued: false }
const typingPauseMs = 300
const saveTimers = new Map<string, number>()

const prefixOf = (identityId: string): string => `unsent:${identityId}:`

const keyOf = (conversationId: string | null): string =>
  prefixOf(useConversationStore.getState().identityId) + (conversationId ?? '')

/** The tab's storage holds the text until the core has it, so that a reload in between loses nothing. */
function save(conversationId: string | null, text: string): void {
  const key = keyOf(conversationId)
  async function store(): Promise<void> {
    if (key !== keyOf(conversationId)) return
    await request('unsent.save', { conversationId: conversationId ?? '', text })
    if (sessionStorage.getItem(key) === text) sessionStorage.removeItem(key)
  }
  clearTimeout(saveTimers.get(key))
  // A refusal leaves the text where it is, and the next key tries again.
  saveTimers.set(
    key,
    window.setTimeout(() => store().catch(() => {}), text ? typingPauseMs : 0),
  )
  sessionStorage.setItem(key, text)
}

/** What the window already holds is newer than what the core does. */
export async function loadUnsent(): Promise<void> {
  const prefix = keyOf(null)
  const stored = Object.entries(await request('unsent.list', {}))
  const loaded = stored.map(([id, text]) => [
    prefix + id,
    { ...blank, text: sessionStorage.getItem(prefix + id) ?? text },
  ])
  useUnsentStore.setState((held) => ({ ...Object.fromEntries(loaded), ...held }))
}

export function readUnsent(conversationId: string | null): Unsent {
  const key = keyOf(conversationId)
  return useUnsentStore.getState()[key] ?? { ...blank, text: sessionStorage.getItem(key) ?? '' }
}

/** Any change takes a message out of the queue, so that none leaves half written. */
export function changeUnsent(conversationId: string | null, change: Partial<Unsent>): void {
  useUnsentStore.setState({
    [keyOf(conversationId)]: { ...readUnsent(conversationId), queued: false, ...change },
  })
  if (change.text !== undefined) save(conversationId, change.text)
}

export function discardUnsent(conversationId: string | null): void {
  changeUnsent(conversationId, blank)
}

/** Drops the window's own copies, which would otherwise outlive an erasure. */
export function forgetUnsent(identityId: string): void {
  const isOwn = (key: string): boolean => key.startsWith(prefixOf(identityId))
  for (const [key, timer] of saveTimers) if (isOwn(key)) clearTimeout(timer)
  for (const key of Object.keys(sessionStorage).filter(isOwn)) sessionStorage.removeItem(key)
  const others = Object.entries(useUnsentStore.getState()).filter(([key]) => !isOwn(key))
  useUnsentStore.setState(Object.fromEntries(others), true)
}

export function useUnsent(): Unsent {
  const conversationId = useNavigation((navigation) => navigation.conversationId)
  return useUnsentStore((unsent) => unsent[keyOf(conversationId)]) ?? readUnsent(conversationId)
}

export const composerId = 'composer'

export function focusComposer(): void {
  document.getElementById(composerId)?.focus()
}

/** Puts text in the composer, after anything that the person has typed there. */
export function setComposerText(text: string): void {
  const typed = readUnsent(currentId()).text.trim()
  changeUnsent(currentId(), { text: typed && typed !== text ? `${typed}\n${text}` : text })
  focusComposer()
}

export function addAttachment(attachment: Attachment): void {
  changeUnsent(currentId(), { attachments: [...readUnsent(currentId()).attachments, attachment] })
}
