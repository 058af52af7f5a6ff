import type { LucideIcon } from 'lucide-react'
import type { ComponentType } from 'react'
import { create } from 'zustand'
import { createJSONStorage, persist } from 'zustand/middleware'
import type { Phrase } from '@shared/phrase'

/** What a folder's `page.tsx` or `NAME.page.tsx` exports as `page`. */
export interface SettingsPage {
  id: string
  title: Phrase
  icon: LucideIcon
  order: number
  Component: ComponentType
}

interface Navigation {
  screen: 'chat' | 'inbox' | 'settings'
  settingsPage: string
  /** Whose conversation is open. */
  identityId: string
  /** Null is a conversation that is not created yet. */
  conversationId: string | null
  /** Sign-in lies over the screen, so that the person comes back to where they were. */
  signingIn: boolean
}

export const useNavigation = create<Navigation>()(
  persist(
    (): Navigation => ({
      screen: 'chat',
      settingsPage: 'general',
      identityId: '',
      conversationId: null,
      signingIn: false,
    }),
    { name: 'navigation', storage: createJSONStorage(() => sessionStorage) },
  ),
)

export function openChat(): void {
  useNavigation.setState({ screen: 'chat' })
}

export function openConversation(conversationId: string | null): void {
  useNavigation.setState({ screen: 'chat', conversationId })
}

export function openInbox(): void {
  useNavigation.setState({ screen: 'inbox' })
}

export function openSettings(settingsPage = 'general'): void {
  useNavigation.setState({ screen: 'settings', settingsPage })
}

export function openSignIn(): void {
  useNavigation.setState({ signingIn: true })
}

export function closeSignIn(): void {
  useNavigation.setState({ signingIn: false })
}
