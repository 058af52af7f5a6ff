import type { approvalContract } from '@shared/contract/approvals'
import type { conversationContract } from '@shared/contract/conversations'
import type { turnContract } from '@shared/contract/turns'
import type { Identity } from '@shared/identity'
import type { ResourceSet } from '@shared/resource'
import type { Routes } from '../dispatch'
import { Activity } from './activity'
import { approvalRoutes } from './approval-routes'
import { conversationRoutes } from './conversation-routes'
import { Drafts } from './drafts'
import { Journal } from './journal'
import type { TurnParts } from './parts'
import { resumeAllAfterSignIn } from './resume'
import { turnRoutes } from './turn-routes'

interface Needs extends Omit<TurnParts, 'activity' | 'drafts' | 'journal'> {
  defaultResources(identity: Identity): Promise<ResourceSet>
}

export interface Turns {
  readonly parts: TurnParts
  readonly routes: Routes<typeof conversationContract & typeof turnContract & typeof approvalContract>
  resumeAfterSignIn(identity: Identity): void
  /** Stops what is running, and waits until how it ended is stored. */
  close(): Promise<void>
}

export function createTurns(needs: Needs): Turns {
  const activity = new Activity()
  const parts: TurnParts = {
    ...needs,
    activity,
    drafts: new Drafts(needs.events),
    journal: new Journal(needs),
  }
  return {
    parts,
    routes: {
      ...conversationRoutes(parts, needs.defaultResources),
      ...turnRoutes(parts),
      ...approvalRoutes(parts),
    },
    resumeAfterSignIn(identity) {
      // If this fails the turns stay paused, each with its own way to go on.
      activity.run(identity.id, () => resumeAllAfterSignIn(parts, identity)).catch(() => undefined)
    },
    close: () => activity.close(),
  }
}
