import type { Session } from './command'

/** Names the model's endpoint the first time that this identity's data is about to go there. */
export async function noteDestination({ client, terminal }: Session): Promise<void> {
  const destination = await client('privacy.newDestination', {})
  if (!destination) return
  terminal.note(destination.notice)
  await client('privacy.acknowledge', { address: destination.address })
}
