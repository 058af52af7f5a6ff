import type { Bridge } from '@shared/contract'
import type { AppEvent } from '@shared/events'
import { problemData } from '@shared/problem'

export interface Core extends Bridge {
  close(): Promise<void>
}

/** Closes the core, does the work, and builds a new core whether or not the work failed. */
export type WhileClosed = <Value>(work: () => Promise<Value>) => Promise<Value>

/** One bridge over a core that a restore builds anew, so that no cache outlives the data that it was made from. */
export async function restartable(build: (whileClosed: WhileClosed) => Promise<Core>): Promise<Core> {
  const listeners = new Set<(event: AppEvent) => void>()
  const announce = (event: AppEvent): void => listeners.forEach((listener) => listener(event))

  async function start(): Promise<Core> {
    const core = await build(whileClosed)
    core.subscribe(announce)
    return core
  }

  function whileClosed<Value>(work: () => Promise<Value>): Promise<Value> {
    const worked = current.then((core) => core.close()).then(work)
    current = worked.then(start, start)
    return current.then(() => {
      announce({ type: 'changed', subject: 'account' })
      announce({ type: 'changed', subject: 'settings' })
      return worked
    })
  }

  let current = start()
  await current
  return {
    invoke: (route, input) =>
      current.then(
        (core) => core.invoke(route, input),
        (error: unknown) => ({ ok: false, problem: problemData(error) }),
      ),
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    close: () =>
      current.then(
        (core) => core.close(),
        () => undefined,
      ),
  }
}
