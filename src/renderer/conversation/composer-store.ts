import { create } from 'zustand'
import type { Attachment } from '@shared/conversation'
import { useNavigation } from '../core'
import { currentId, useConversationStore } from './store'

/** A message that is being written. Its text is also kept in the window's storage, so a reload finds it. */
export interface Unsent {
  text: string
  attachments: Attachment[]
  dryRun: boolean
}

const useUnsentStore = create<Record<string, Unsent>>(() => ({}))

const keyOf = (conversationId: string | null): string =>
  `unsent:${useConversationStore.getState().identityId}:${conversationId ?? 'new'}`

export function readUnsent(conversationId: string | null): Unsent {
  const key = keyOf(conversationId)
  return (
    useUnsentStore.getState()[key] ?? {
      text: localStorage.getItem(key) ?? '',
      attachments: [],
      dryRun: false,
    }
  )
}

export function changeUnsent(conversationId: string | null, change: Partial<Unsent>): void {
  const key = keyOf(conversationId)
  const unsent = { ...readUnsent(conversationId), ...change }
  useUnsentStore.setState({ [key]: unsent })
  if (unsent.text) localStorage.setItem(key, unsent.text)
  else localStorage.removeItem(key)
}

export function discardUnsent(conversationId: string | null): void {
  changeUnsent(conversationId, { text: '', attachments: [], dryRun: false })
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
