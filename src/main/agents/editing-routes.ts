import type { PromptVersion } from '@shared/agent'
import type { libraryContract, Standing } from '@shared/contract/library'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Routes } from '../dispatch'
import type { Sql } from '../store/database'
import { putDefinition } from '../store/definitions'
import { listPromptVersions } from '../store/prompt-versions'
import { entryOf, remove, requireFreeKey, saveAgent } from './editing'
import type { Library, Shelf, Snapshot } from './library'

type EditingRoutes = Pick<
  Routes<typeof libraryContract>,
  | `library.${'list' | 'remove'}`
  | `agent.${'save' | 'prompts' | 'rollBack'}`
  | `skill.${'get' | 'save'}`
  | 'pack.save'
>

function listed<Definition>(shelf: Shelf<Definition>): (Definition & Standing)[] {
  return Array.from(shelf.values(), ({ definition, origin, original }) => ({
    ...definition,
    origin,
    edited: original !== null,
  }))
}

/** A shipped prompt is stored only once it is replaced. */
async function promptHistory(sql: Sql, library: Snapshot, key: string): Promise<PromptVersion[]> {
  const { prompt, promptVersion: version } = entryOf(library.agents, key).definition
  const stored = await listPromptVersions(sql, key)
  return stored[0]?.version === version ? stored : [{ version, prompt, createdAt: Date.now() }, ...stored]
}

export function editingRoutes(library: Library, db: Sql): EditingRoutes {
  return {
    async 'library.list'() {
      const { agents, packs, skills, problems } = await library.snapshot()
      return { agents: listed(agents), packs: listed(packs), skills: listed(skills), problems: [...problems] }
    },
    'library.remove': ({ kind, key }) => library.change((sql, before) => remove(sql, before, kind, key)),

    'agent.save': ({ agent, isNew }) =>
      library.change(async (sql, before) => {
        if (isNew) requireFreeKey(before.agents, agent.key)
        await saveAgent(sql, before, agent)
      }),
    'agent.prompts': async ({ key }) => promptHistory(db, await library.snapshot(), key),
    'agent.rollBack': ({ key, version }) =>
      library.change(async (sql, before) => {
        const earlier = (await promptHistory(sql, before, key)).find((entry) => entry.version === version)
        if (!earlier) {
          const message = phrase(
            `${key} 的提示词没有第 ${version} 版。`,
            `The prompt of ${key} has no version ${version}.`,
          )
          throw new Problem('not_found', message)
        }
        await saveAgent(sql, before, { ...entryOf(before.agents, key).definition, prompt: earlier.prompt })
      }),

    'pack.save': ({ pack, isNew }) =>
      library.change(async (sql, before) => {
        if (isNew) requireFreeKey(before.packs, pack.key)
        await putDefinition(sql, 'pack', pack.key, pack)
      }),

    'skill.get': async ({ key }) => entryOf((await library.snapshot()).skills, key).definition,
    'skill.save': ({ skill, isNew }) =>
      library.change(async (sql, before) => {
        if (isNew) requireFreeKey(before.skills, skill.name)
        await putDefinition(sql, 'skill', skill.name, skill)
      }),
  }
}
