import { randomUUID } from 'node:crypto'
import type { conversationContract } from '@shared/contract/conversations'
import type { Conversation } from '@shared/conversation'
import type { Identity } from '@shared/identity'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { ResourceSet } from '@shared/resource'
import type { Routes } from '../dispatch'
import { markdownFile } from '../export/markdown'
import { listVersions } from '../store/branches'
import { listCalls } from '../store/calls'
import {
  insertConversation,
  listConversations,
  markDeleted,
  replaceConversation,
} from '../store/conversations'
import { searchConversations } from '../store/message-search'
import { listMessages } from '../store/messages'
import { lastTurn, listTurns } from '../store/turns'
import { listUnsent, saveUnsent } from '../store/unsent'
import { expireOverdue } from './expiry'
import { isWaiting, withdraw } from './journal'
import { requireConversation } from './lookup'
import type { TurnParts } from './parts'
import { recover } from './recovery'
import { stepsOf } from './step'

export function conversationRoutes(
  parts: TurnParts,
  defaultResources: (identity: Identity) => Promise<ResourceSet>,
): Routes<typeof conversationContract> {
  const { db, events } = parts
  return {
    async 'conversation.list'({ shelf, before = Number.MAX_SAFE_INTEGER, limit }, identity) {
      await recover(parts, identity)
      return listConversations(db, identity, { shelf, before, limit })
    },

    async 'conversation.create'({ title = '', modelId = null, resources }, identity) {
      const set = [...new Set(resources ?? (await defaultResources(identity)))]
      const conversation: Conversation = {
        id: randomUUID(),
        shelf: 'recent',
        title,
        resources: set,
        modelId,
        version: 1,
        updatedAt: Date.now(),
      }
      await insertConversation(db, identity, conversation)
      events.changed('conversations', identity)
      return conversation
    },

    async 'conversation.update'({ id, version, title, resources, modelId, shelf }, identity) {
      const updated = await db.transaction(async (sql) => {
        const current = await requireConversation(sql, identity, id)
        const next = {
          ...current,
          title: title ?? current.title,
          resources: [...new Set(resources ?? current.resources)],
          modelId: modelId === undefined ? current.modelId : modelId,
          shelf: shelf ?? current.shelf,
          version: version + 1,
        }
        if (await replaceConversation(sql, identity, next)) return next
        throw new Problem(
          'conflict',
          phrase(
            '这个对话刚在别处被修改过，你的改动没有保存。请看过之后再试一次。',
            'This conversation was just changed elsewhere, and your change was not saved. Look at it, then try again.',
          ),
        )
      })
      events.changed('conversations', identity)
      return updated
    },

    async 'conversation.delete'({ id }, identity) {
      await requireConversation(db, identity, id)
      await parts.activity.settled(id, { stop: true })
      await recover(parts, identity)
      const turn = await lastTurn(db, identity, id)
      if (turn) await parts.journal.change(identity, turn.id, withdraw)
      await markDeleted(db, identity, id, Date.now())
      events.changed('conversations', identity)
    },

    async 'conversation.restore'({ id }, identity) {
      await markDeleted(db, identity, id, null)
      events.changed('conversations', identity)
      return requireConversation(db, identity, id)
    },

    'conversation.search': ({ query }, identity) => searchConversations(db, identity, query),

    async 'conversation.export'({ id, language }, identity) {
      const conversation = await requireConversation(db, identity, id)
      const ids = (await listTurns(db, identity, id, {})).map((turn) => turn.id)
      const steps = stepsOf(await listMessages(db, identity, ids), await listCalls(db, identity, ids), null)
      return markdownFile(conversation.title, steps, language)
    },

    'unsent.list': (_input, identity) => listUnsent(db, identity),
    'unsent.save': ({ conversationId, text }, identity) =>
      saveUnsent(db, identity, conversationId, parts.secrets.redact(text)),

    async 'conversation.open'({ id, before, turns: limit }, identity) {
      const conversation = await requireConversation(db, identity, id)
      await recover(parts, identity)
      const last = await lastTurn(db, identity, id)
      if (last && isWaiting(last.status)) await expireOverdue(parts, identity, last.id)
      const turns = await listTurns(db, identity, id, { before, limit })
      const ids = turns.map((turn) => turn.id)
      const [messages, calls] = await Promise.all([
        listMessages(db, identity, ids),
        listCalls(db, identity, ids),
      ])
      const versions = await listVersions(db, id, turns)
      return { conversation, turns, messages, calls, versions, drafts: parts.drafts.of(identity, id) }
    },
  }
}
