import { once } from 'node:events'
import type { Terminal } from './terminal'

/** Resolves at Ctrl-C, or a request to end. */
export async function interruption({ interrupted }: Terminal): Promise<void> {
  if (!interrupted.aborted) await once(interrupted, 'abort')
}
