import type { Secrets } from './secrets'

/** A very short value or a plain word, such as the "ollama" that a local model takes as its key, is ordinary text too. */
const isOrdinary = (value: string): boolean => value.length < 6 || /^[a-z-]{1,10}$/i.test(value)

/** A number such as 123456 is also a part of many ids and phone numbers. */
const patternOf = (secret: string): string | RegExp =>
  /^\d+$/.test(secret) ? new RegExp(`(?<!\\d)${secret}(?!\\d)`, 'g') : secret

/** Secrets that last until the app quits. */
export function memorySecrets(): Secrets {
  const saved = new Map<string, { address: string; value: string }>()
  let handled: string[] = []

  function conceal(value: string): void {
    if (isOrdinary(value) || handled.includes(value)) return
    // Longest first, or a secret that holds another would be left half shown.
    handled = [...new Set([...handled, value, JSON.stringify(value).slice(1, -1)])].sort(
      (a, b) => b.length - a.length,
    )
  }

  return {
    async get(name, address) {
      const secret = saved.get(name)
      return secret?.address === address ? secret.value : undefined
    },
    async set(name, address, value) {
      conceal(value)
      saved.set(name, { address, value })
    },
    async delete(name) {
      saved.delete(name)
    },
    storage: async () => 'memory',
    conceal,
    redact: (text) =>
      handled.reduce(
        (rest, secret) => (rest.includes(secret) ? rest.replaceAll(patternOf(secret), '[redacted]') : rest),
        text,
      ),
  }
}
