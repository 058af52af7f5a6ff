import { asText, evaluate, type Scope } from './expression'

const slot = /\{\{(.*?)\}\}/gs

export function expressionsIn(template: string): string[] {
  return Array.from(template.matchAll(slot), ([, source = '']) => source)
}

export function hasUnclosedSlot(template: string): boolean {
  return template.replaceAll(slot, '').includes('{{')
}

/** One pass, so braces in a value stay text. */
export function fillText(template: string, scope: Scope): string {
  return template.replaceAll(slot, (_slot, source: string) => asText(evaluate(source, scope))).trim()
}

/** Fills every text within a value. A text that is one slot and nothing else keeps the type of its value. */
export function fill(template: unknown, scope: Scope): unknown {
  if (Array.isArray(template))
    return template.map((item) => fill(item, scope)).filter((item) => item !== null)
  if (typeof template === 'object' && template !== null) return fillEach(template, scope)
  if (typeof template !== 'string') return template
  const [only] = expressionsIn(template)
  return only !== undefined && template.trim() === `{{${only}}}`
    ? evaluate(only, scope)
    : fillText(template, scope)
}

/** A value that comes to nothing is left out. */
export function fillEach(templates: object, scope: Scope): Record<string, unknown> {
  const filled = Object.entries(templates).map(([name, template]) => [name, fill(template, scope)] as const)
  return Object.fromEntries(filled.filter(([, value]) => value != null))
}
