export const redactionMark = '[redacted]'

/** Each secret is saved for one address, and is handed out for no other. */
export interface Secrets {
  get(name: string, address: string): Promise<string | undefined>
  set(name: string, address: string, value: string): Promise<void>
  delete(name: string): Promise<void>
  /** `memory` where there is no keychain: secrets then last until the app quits. */
  storage(): Promise<'keychain' | 'memory'>
  /** Makes a secret that came another way, such as the environment, known to `redact`. */
  conceal(value: string): void
  /** Blanks every secret that this process has handled. */
  redact(text: string): string
}
