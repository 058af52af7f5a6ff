import { once } from 'node:events'
import type { Session } from '../command'

/** Resolves at Ctrl-C, or a request to end. */
export async function interruption({ terminal }: Session): Promise<void> {
  if (!terminal.interrupted.aborted) await once(terminal.interrupted, 'abort')
}
