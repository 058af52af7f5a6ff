import { phrase } from '@shared/phrase'
import type { Session } from './command'

/** A slip in one `--use` is named, and does not stop the rest from working. */
export async function noteUnknownResources(
  { client, terminal }: Session,
  resources?: string[],
): Promise<void> {
  if (!resources) return
  for (const resource of await client('resource.unknown', { resources })) {
    terminal.note(
      phrase(`没有名为 ${resource} 的资源，已跳过。`, `There is no resource ${resource}, so it is left out.`),
    )
  }
}

/** After the turn, by when each server of the set has been tried. */
export async function noteServersDown({ client, terminal }: Session, resources: string[]): Promise<void> {
  if (!resources.some((resource) => resource.startsWith('mcp:'))) return
  const tools = await client('tool.list', { resources })
  const reasons = tools.flatMap(({ hidden }) =>
    hidden?.code.startsWith('mcp_') ? terminal.say(hidden.message) : [],
  )
  for (const reason of new Set(reasons)) terminal.note(reason)
}
