import { entryAgentKey, type Agent, type Pack } from '@shared/agent'
import type { Contract } from '@shared/contract'
import type { Client } from '@shared/contract/client'
import type { Variant } from '@shared/contract/evals'
import type { Identity } from '@shared/identity'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Skill } from '@shared/skill'
import type { Routes } from '../dispatch'
import type { Models } from '../models/models'

export interface ContenderNeeds {
  readonly models: Models
  readonly library: Pick<Routes<Contract>, 'library.list' | 'agent.prompts' | 'skill.get'>
}

/** A variant, with the person's own definitions as they were when the evaluation began. */
export interface Contender {
  readonly label: string
  readonly modelId: string | null
  readonly agents: readonly Agent[]
  readonly packs: readonly Pack[]
  readonly skills: readonly Skill[]
}

const noModel = phrase(
  '评测需要模型。请先在「设置 → 模型」中连接一个，或设置 OPENAI_BASE_URL、OPENAI_API_KEY 和 DESKHAND_MODEL。',
  'An evaluation needs a model. Connect one in Settings → Models, or set OPENAI_BASE_URL, OPENAI_API_KEY and DESKHAND_MODEL.',
)

async function modelName(models: Models, identity: Identity, modelId: string | null): Promise<string> {
  if (!(await models.client({ modelId, tier: 'main' }))) throw new Problem('no_model', noModel)
  const overview = await models.routes['models.overview']({}, identity)
  return overview.models.find(({ id }) => id === (modelId ?? overview.roles.main))?.name ?? ''
}

export async function contenderFor(
  { models, library }: ContenderNeeds,
  identity: Identity,
  { modelId, prompt: wanted }: Variant,
): Promise<Contender> {
  const key = wanted?.agentKey ?? entryAgentKey
  const history = await library['agent.prompts']({ key }, identity)
  const chosen = history.find(({ version }) => !wanted || version === wanted.version)
  if (!chosen) {
    const versions = history.map(({ version }) => version).join(', ')
    throw new Problem(
      'not_found',
      phrase(
        `${key} 的提示词只有这些版本：${versions}。`,
        `The prompt of ${key} has only these versions: ${versions}.`,
      ),
    )
  }
  const { agents, packs, skills } = await library['library.list']({}, identity)
  const isOwn = ({ origin, edited }: { origin: string; edited: boolean }): boolean =>
    origin === 'own' || edited
  const entryModelId = agents.find((agent) => agent.key === entryAgentKey)?.modelId ?? null
  return {
    label: `${await modelName(models, identity, modelId ?? entryModelId)} · ${key} v${chosen.version}`,
    modelId,
    agents: agents.flatMap((agent) =>
      agent.key === key ? { ...agent, prompt: chosen.prompt } : isOwn(agent) ? agent : [],
    ),
    packs: packs.filter(isOwn),
    skills: await Promise.all(
      skills.filter(isOwn).map(({ name }) => library['skill.get']({ key: name }, identity)),
    ),
  }
}

export async function install({ agents, packs, skills }: Contender, client: Client): Promise<void> {
  for (const skill of skills) await client('skill.save', { skill })
  for (const agent of agents) await client('agent.save', { agent })
  for (const pack of packs) await client('pack.save', { pack })
}
