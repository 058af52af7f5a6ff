import { redactionMark, type Secrets } from './secrets'

/** What the docs of local model servers have people enter as a key. */
const placeholder = /^(ollama|lm-?studio|not[-_]needed|no[-_]key|sk-no-key-required)$/i

const isOrdinary = (value: string): boolean => value.length < 6 || placeholder.test(value)

/** A number or a word may also be a part of a longer one, such as an id. In JSON it may follow `\n`. */
function patternOf(secret: string): string | RegExp {
  if (/^\d+$/.test(secret)) return new RegExp(`(?<!\\d)${secret}(?!\\d)`, 'g')
  if (/^[a-z]+$/i.test(secret)) return new RegExp(`(?<=^|[^a-zA-Z]|\\\\[nrt])${secret}(?![a-zA-Z])`, 'g')
  return secret
}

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
        (rest, secret) => (rest.includes(secret) ? rest.replaceAll(patternOf(secret), redactionMark) : rest),
        text,
      ),
  }
}
