import { crash, refuse } from './reply'

export function required<T>(value: T | undefined, label: string): T {
  if (value === undefined || (typeof value === 'string' && !value.trim())) refuse(`${label}不能为空`)
  return value
}

export function atMost<T extends string | undefined>(limit: number, value: T, label: string): T {
  if (value && value.length > limit) refuse(`${label}不能超过${limit}个字符`)
  return value
}

export function requiredText(limit: number, value: string | undefined, label: string): string {
  return atMost(limit, required(value, label), `${label}长度`)
}

/** For a value that nothing checks before the database finds it too long for its column. */
export function column<T extends string | undefined>(width: number, value: T): T {
  return value && value.length > width ? crash() : value
}

export function emailAddress(value: string | undefined): string | undefined {
  if (value && !/^[^\s@]+@[^\s@]+$/.test(value)) refuse('邮箱格式不正确')
  return atMost(50, value, '邮箱长度')
}

/** What the backend's XSS filter deletes, and what its validator refuses. */
export function withoutTags(text: string): string {
  return text.replace(/<[^<>]*>/g, '')
}

/** Updates skip what was left out or null. */
export function applyGiven<T extends object>(record: T, changes: Partial<T>): T {
  return Object.assign(
    record,
    Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)),
  )
}
