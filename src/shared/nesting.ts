/** Code that walks a value recurses, so a deeper one could overflow the stack wherever it went. */
export const maxNesting = 64

export function isTooDeep(value: unknown, room = maxNesting): boolean {
  if (typeof value !== 'object' || value === null) return false
  return room === 0 || Object.values(value).some((item) => isTooDeep(item, room - 1))
}
