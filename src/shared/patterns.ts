/**
 * `*` stands for any run of characters, and nothing else is special: the backend matches its permissions
 * this way, and rules match tool names the same way.
 */
export function matches(pattern: string, name: string): boolean {
  if (!pattern.includes('*')) return pattern === name
  const [head = '', ...middle] = pattern.split('*')
  const tail = middle.pop() ?? ''
  if (!name.startsWith(head)) return false

  let from = head.length
  for (const part of middle) {
    const at = name.indexOf(part, from)
    if (at < 0) return false
    from = at + part.length
  }
  return name.length - tail.length >= from && name.endsWith(tail)
}

export function matchesAny(patterns: readonly string[], name: string): boolean {
  return patterns.some((pattern) => matches(pattern, name))
}
