import type { NetworkSettings } from '@shared/contract/settings'

export type Fetch = typeof globalThis.fetch
export type Environment = Readonly<Record<string, string | undefined>>

/** What the core needs from whatever runs it. */
export interface Host {
  /** Absolute. */
  readonly dataFolder: string
  readonly env: Environment
  /** Act as the demo company's administrator, leaving the saved account as it is. */
  readonly demo: boolean
  /** A person is at a window, so that work in the background is worth doing. */
  readonly hasWindow: boolean
  /** Seconds since the person last used the computer, where the host can tell. */
  idleSeconds?(): number
  createFetch(network: () => Promise<NetworkSettings>): Fetch
  /** Gets only addresses that the core has checked. */
  openExternal(url: URL): Promise<void>
}
