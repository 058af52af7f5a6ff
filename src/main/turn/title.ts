import { replaceTitle } from '../store/conversations'
import { listMessages } from '../store/messages'
import { askInBackground, backgroundModel } from './background'
import { headOf } from './long-results'
import type { Run } from './run'
import { acquireFor } from './acquire'

const maxTitleBytes = 90

export function titleFrom(text: string): string {
  return headOf(text.trim().split('\n', 1)[0] ?? '', maxTitleBytes)
}

/** A title is not worth the main model's tokens. */
async function hasCheapModel({ parts, identity }: Run): Promise<boolean> {
  const [cheap, main] = await Promise.all([
    parts.modelFor(identity, { modelId: null, tier: 'cheap' }),
    parts.modelFor(identity, { modelId: null, tier: 'main' }),
  ])
  return cheap.fingerprint !== main.fingerprint
}

async function askForTitle(run: Run, text: string): Promise<string> {
  const lease = await acquireFor(run, [])
  try {
    const cheap = await backgroundModel(run, lease.assembly)
    if (cheap.fingerprint === lease.assembly.model.fingerprint) return ''
    return titleFrom(await askInBackground(run, lease.assembly, cheap, 'title', headOf(text, 2000)))
  } finally {
    lease.release()
  }
}

/** A conversation is named after its first line, and then by the cheap model if there is one and it answers. */
export async function improveTitle(run: Run): Promise<void> {
  const { parts, identity, conversation, turn } = run
  if (!(await hasCheapModel(run).catch(() => false))) return
  const [first] = await listMessages(parts.db, identity, [turn.id])
  const title = first && (await askForTitle(run, first.text).catch(() => ''))
  if (!title) return
  await replaceTitle(parts.db, identity, conversation.id, titleFrom(first.text), title)
  parts.events.changed('conversations', identity)
}
