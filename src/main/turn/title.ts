import type { ModelClient } from '../models/model-client'
import { replaceTitle } from '../store/conversations'
import { listMessages } from '../store/messages'
import { askInBackground, backgroundModel, cheapModel } from './background'
import { headOf } from './long-results'
import type { Run } from './run'
import { acquireFor } from './acquire'

const maxTitleBytes = 90

export function titleFrom(text: string): string {
  return headOf(text.trim().split('\n', 1)[0] ?? '', maxTitleBytes)
}

async function askForTitle(run: Run, cheap: ModelClient, text: string): Promise<string> {
  const lease = await acquireFor(run, [])
  try {
    // A title is not worth the tokens of the conversation's own model.
    if (backgroundModel(cheap, lease.assembly).fingerprint === lease.assembly.model.fingerprint) return ''
    return titleFrom(await askInBackground(run, lease.assembly, cheap, 'title', headOf(text, 2000)))
  } finally {
    lease.release()
  }
}

/** A conversation is named after its first line, and then by the cheap model if there is one and it answers. */
export async function improveTitle(run: Run): Promise<void> {
  const { parts, identity, conversation, turn } = run
  const cheap = await cheapModel(run).catch(() => null)
  if (!cheap) return
  const [first] = await listMessages(parts.db, identity, [turn.id])
  const title = first && (await askForTitle(run, cheap, first.text).catch(() => ''))
  if (!title) return
  await replaceTitle(parts.db, identity, conversation.id, titleFrom(first.text), title)
  parts.events.changed('conversations', identity)
}
