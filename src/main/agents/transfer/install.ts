import { isDeepStrictEqual } from 'node:util'
import type { Agent } from '@shared/agent'
import type { Review } from '@shared/contract/library'
import type { TransferredFile } from '@shared/contract/route'
import { phrase, verbatim } from '@shared/phrase'
import type { Skill } from '@shared/skill'
import type { Sql } from '../../store/database'
import { putDefinition } from '../../store/definitions'
import { saveAgent } from '../editing'
import type { Shelf, Snapshot } from '../library'
import type { Arrival } from './arrival'
import { badFile, requireSize } from '../../brought-file'
import { readPack } from './pack-import'
import { readSkills } from './skill-import'

export function readArrival(kind: 'pack' | 'skill', files: readonly TransferredFile[]): Arrival {
  const name = files[0]?.name.split('/')[0] ?? ''
  requireSize(
    name,
    files.reduce((bytes, { base64 }) => bytes + Buffer.byteLength(base64, 'base64'), 0),
  )
  const brought = files.map(({ name: path, base64 }) => ({ path, bytes: Buffer.from(base64, 'base64') }))
  if (kind === 'skill') return readSkills(brought)

  const [file] = brought
  if (file && brought.length === 1) return readPack(file)
  throw badFile(name, phrase('请一次导入一个场景包。', 'import one pack at a time.'))
}

/** The person's model, denials and rules stay, or an import could lift a restriction by leaving it out. */
function over(expert: Agent, present: Agent | undefined): Agent {
  if (!present) return expert
  const added = expert.rules.filter((rule) => !present.rules.some((own) => isDeepStrictEqual(own, rule)))
  return {
    ...expert,
    promptVersion: present.promptVersion,
    modelId: present.modelId,
    deniedTools: [...new Set([...present.deniedTools, ...expert.deniedTools])],
    rules: [...present.rules, ...added],
  }
}

function changeTo<Definition>(
  shelf: Shelf<Definition>,
  key: string,
  definition: Definition,
): Review['items'][number]['change'] {
  const present = shelf.get(key)?.definition
  if (!present) return 'new'
  return isDeepStrictEqual(present, definition) ? 'same' : 'replaces'
}

function expertsOf({ agents }: Arrival, library: Snapshot): Agent[] {
  return agents.map((expert) => over(expert, library.agents.get(expert.key)?.definition))
}

export function review(arrival: Arrival, library: Snapshot): Review {
  const packs = arrival.packs.map((pack) => ({
    ...pack,
    kind: 'pack' as const,
    instructions: '',
    brings: pack.resources,
    change: changeTo(library.packs, pack.key, pack),
  }))
  const experts = expertsOf(arrival, library).map((expert) => ({
    ...expert,
    kind: 'agent' as const,
    instructions: expert.prompt,
    brings: expert.tools,
    change: changeTo(library.agents, expert.key, expert),
  }))
  const skills = arrival.skills.map((skill) => ({
    kind: 'skill' as const,
    key: skill.name,
    name: verbatim(skill.name),
    description: verbatim(skill.description),
    instructions: skill.body,
    brings: [],
    change: changeTo(library.skills, skill.name, skill),
  }))
  return { items: [...packs, ...experts, ...skills], notes: [...arrival.notes] }
}

function withAcceptedTools(skill: Skill, library: Snapshot): Skill {
  const accepted = library.skills.get(skill.name)?.definition.tools ?? []
  return { ...skill, tools: skill.tools.filter((tool) => accepted.includes(tool)) }
}

/** What is there already is not stored again, so that a shipped definition still follows upgrades. */
export async function install(
  sql: Sql,
  library: Snapshot,
  arrival: Arrival,
  acceptTools: boolean,
): Promise<void> {
  for (const pack of arrival.packs) {
    if (changeTo(library.packs, pack.key, pack) !== 'same') await putDefinition(sql, 'pack', pack.key, pack)
  }
  for (const expert of expertsOf(arrival, library)) {
    if (changeTo(library.agents, expert.key, expert) !== 'same') await saveAgent(sql, library, expert)
  }
  for (const asked of arrival.skills) {
    const skill = acceptTools ? asked : withAcceptedTools(asked, library)
    if (changeTo(library.skills, skill.name, skill) !== 'same')
      await putDefinition(sql, 'skill', skill.name, skill)
  }
}
