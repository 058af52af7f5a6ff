import { isDeepStrictEqual } from 'node:util'
import { phrase } from '@shared/phrase'
import { listCallsSetAside } from '../store/calls'
import type { Database } from '../store/database'
import type { Middleware } from '../tools/middleware'
import { mayChangeSomething } from '../tools/outcome'
import { headOf } from './long-results'
import type { Run } from './run'

const maxCallsTold = 20

const ranBefore = phrase(
  '同样的调用已在这个对话的另一个版本里执行过，再确认就会重复一次。',
  'This same call already ran in another version of this conversation. Approving it does it a second time.',
)

/** Editing a message takes back the words, and not what was done on them. The model must know. */
export async function setAsideNote({ parts, identity, turn }: Run): Promise<string | null> {
  if (turn.number === 1) return null
  const approved = (await listCallsSetAside(parts.db, identity, turn.conversationId)).filter(
    ({ approval }) => approval,
  )
  if (approved.length === 0) return null
  const lines = approved
    .slice(-maxCallsTold)
    .map((call) => `- ${call.tool} ${headOf(JSON.stringify(call.arguments), 300)}`)
  return `These calls already ran, in a version of this conversation that you do not see. Do not repeat them.\n${lines.join('\n')}`
}

/** Even a tool that is always allowed asks before it repeats what another branch did. */
export function repeatCaution(db: Database): Middleware {
  return {
    async caution({ tool, arguments: args, context: { identity, place } }) {
      if (!place || !mayChangeSomething(tool)) return null
      const earlier = await listCallsSetAside(db, identity, place.conversationId)
      return earlier.some((call) => call.tool === tool.name && isDeepStrictEqual(call.arguments, args))
        ? ranBefore
        : null
    },
  }
}
