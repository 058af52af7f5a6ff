export type JsonObject = Record<string, unknown>

const nothing: Readonly<JsonObject> = Object.freeze({})

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

// Any field that a server sends may be absent, null or of another type. These read it as empty then.

export function object(value: unknown): Readonly<JsonObject> {
  return isObject(value) ? value : nothing
}

export function list(value: unknown): readonly unknown[] {
  return Array.isArray(value) ? value : []
}

export function text(value: unknown): string {
  return typeof value === 'string' ? value : ''
}

export function count(value: unknown): number {
  return typeof value === 'number' && value > 0 && value < 1e12 ? Math.round(value) : 0
}

/** Undefined for text that is not JSON. */
export function parseJson(source: string): unknown {
  try {
    return JSON.parse(source)
  } catch {
    return undefined
  }
}

export function mapValues(source: object, change: (value: unknown, key: string) => unknown): JsonObject {
  return Object.fromEntries(Object.entries(source).map(([key, value]) => [key, change(value, key)]))
}
