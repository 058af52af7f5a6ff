/** The OS's store for small secrets. Either call fails where there is none, and hangs while it is locked. */
export interface Keychain {
  get(account: string): Promise<string | null>
  set(account: string, value: string): Promise<void>
}

const service = 'Deskhand'

// Loaded on first use, because on Linux the addon itself fails to load without libsecret.
export const osKeychain: Keychain = {
  get: async (account) => (await import('keytar')).default.getPassword(service, account),
  set: async (account, value) => (await import('keytar')).default.setPassword(service, account, value),
}
