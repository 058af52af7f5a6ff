import { create } from 'zustand'
import { useShallow } from 'zustand/react/shallow'
import type { ProblemData } from '@shared/problem'
import type { ResourceSet } from '@shared/resource'
import { useNavigation } from '../core'
import type { Transcript } from './transcript'

export interface Choices {
  resources?: string[]
  modelId?: string | null
}

interface ConversationState {
  identityId: string
  defaultResources: ResourceSet
  /** Null while it loads, and for a conversation that is not created yet. */
  transcript: Transcript | null
  /** Why it could not be loaded. */
  problem: ProblemData | null
  /** The turn that the person asked to be taken to. */
  sought: { turnId: string } | null
  /** What the person has chosen and the core has not stored yet. */
  choices: Choices
}

export const useConversationStore = create<ConversationState>(() => ({
  identityId: '',
  defaultResources: [],
  transcript: null,
  problem: null,
  sought: null,
  choices: {},
}))

export function currentId(): string | null {
  return useNavigation.getState().conversationId
}

interface Settings {
  resources: ResourceSet
  modelId: string | null
}

export function settingsOf({ choices, transcript, defaultResources }: ConversationState): Settings {
  const { resources = defaultResources, modelId = null } = { ...transcript?.conversation, ...choices }
  return { resources, modelId }
}

export function useCurrentConversation(): Settings & { id: string | null } {
  const id = useNavigation((navigation) => navigation.conversationId)
  return { id, ...useConversationStore(useShallow(settingsOf)) }
}
