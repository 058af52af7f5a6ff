import type { Agent } from '@shared/agent'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Sql } from '../store/database'
import { deleteDefinition, putDefinition, type DefinitionKind } from '../store/definitions'
import { addPromptVersion, deletePromptVersions } from '../store/prompt-versions'
import type { Entry, Shelf, Snapshot } from './library'

function shelfOf(library: Snapshot, kind: DefinitionKind): Shelf<unknown> {
  return library[`${kind}s`]
}

export function entryOf<Definition>(shelf: Shelf<Definition>, key: string): Entry<Definition> {
  const entry = shelf.get(key)
  if (entry) return entry
  throw new Problem(
    'not_found',
    phrase(
      `${key} 不存在或已被删除。请从列表中重新选择。`,
      `${key} is unknown or was deleted. Pick one from the list.`,
    ),
  )
}

export function requireFreeKey(shelf: Shelf<unknown>, key: string): void {
  if (!shelf.has(key)) return
  throw new Problem(
    'key_taken',
    phrase(`${key} 已被使用，请换一个。`, `${key} is already in use. Choose another.`),
  )
}

/** Keeps the prompt that is being replaced, and tells which version the new one is. */
async function recordPrompt(
  sql: Sql,
  key: string,
  current: Agent | undefined,
  prompt: string,
): Promise<number> {
  if (current) await addPromptVersion(sql, key, current.promptVersion, current.prompt)
  const version = (current?.promptVersion ?? 0) + Number(current?.prompt !== prompt)
  await addPromptVersion(sql, key, version, prompt)
  return version
}

export async function saveAgent(
  sql: Sql,
  library: Snapshot,
  agent: Omit<Agent, 'promptVersion'>,
): Promise<void> {
  const current = library.agents.get(agent.key)?.definition
  const promptVersion = await recordPrompt(sql, agent.key, current, agent.prompt)
  await putDefinition(sql, 'agent', agent.key, { ...agent, promptVersion })
}

export async function remove(sql: Sql, library: Snapshot, kind: DefinitionKind, key: string): Promise<void> {
  entryOf(shelfOf(library, kind), key)
  await deleteDefinition(sql, kind, key)
  if (kind !== 'agent') return

  const { definition, origin, original } = entryOf(library.agents, key)
  if (origin === 'own') await deletePromptVersions(sql, key)
  else if (original) await recordPrompt(sql, key, definition, original.prompt)
}
