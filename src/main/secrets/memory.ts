import type { Secrets } from './secrets'

// Blanking a shorter value, such as the "x" that a local model takes as its key, would shred ordinary text.
const shortestRedacted = 6

/** Secrets that last until the app quits. */
export function memorySecrets(): Secrets {
  const saved = new Map<string, { address: string; value: string }>()
  const handled = new Set<string>()

  function conceal(value: string): void {
    if (value.length < shortestRedacted) return
    handled.add(value).add(JSON.stringify(value).slice(1, -1))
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
    // Longest first, or a secret that holds another would be left half shown.
    redact: (text) =>
      [...handled]
        .sort((a, b) => b.length - a.length)
        .reduce((redacted, secret) => redacted.replaceAll(secret, '[redacted]'), text),
  }
}
