import type { Review } from '@shared/contract/library'
import type { PackedOperation } from '@shared/operation'
import { phrase, type Phrase } from '@shared/phrase'
import type { Definitions } from '../library'

export type Note = Review['notes'][number]

/** What some files hold, checked, and without anything that would grant a permission. */
export interface Arrival extends Definitions {
  readonly operations: readonly PackedOperation[]
  readonly notes: readonly Note[]
}

const messages: Record<Note['kind'], Phrase> = {
  allow_rule: phrase(
    '这些「允许」规则不会导入。如有需要，请自己在「工具」页设置。',
    'These allow rules are not imported. If you want them, set them yourself on the Tools page.',
  ),
  skill_tools: phrase(
    '技能要求使用这些工具。经你同意后它们才会随技能启用，该确认的仍要确认。',
    'Skills ask for these tools. They are switched on with the skill only if you agree, and those that ask still ask.',
  ),
  model: phrase(
    '这些模型地址不会添加，专家将使用你的默认模型。',
    'These model addresses are not added. The experts use your default model.',
  ),
  mcp: phrase(
    '这些 MCP 服务器不会添加，也不会运行。如果信任它们，请自己在 MCP 页添加。',
    'These MCP servers are neither added nor run. If you trust them, add them yourself on the MCP page.',
  ),
  script: phrase(
    '脚本不会运行，也不会保存。依赖它们的步骤无法完成。',
    'Scripts are not run, and are not stored. Steps that rely on them will not work.',
  ),
  left_out: phrase(
    '这些文件不是技能的文本文件，不会保存。',
    'These are not text files of a skill, and are not stored.',
  ),
  operation: phrase(
    '这些后台接口会添加为工具。在你于「自有模块」页审核之前，每次调用都需确认。',
    'These backend operations are added as tools. Every call asks until you review them under Own modules.',
  ),
}

/** None where there is nothing to tell. */
export function note(kind: Note['kind'], details: string[]): Note[] {
  return details.length > 0 ? [{ kind, message: messages[kind], details }] : []
}
