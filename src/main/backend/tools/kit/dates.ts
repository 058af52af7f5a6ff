import { tzOffset } from '@date-fns/tz/tzOffset'
import { z } from 'zod'
import { phrase, type Phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import { argument } from '@main/tools/define-tool'

const minute = 60_000

/** An instant as the backend writes it: `yyyy-MM-dd HH:mm:ss` in its own zone. */
export function toBackendTime(instant: number, timeZone: string): string {
  const shifted = new Date(instant + tzOffset(timeZone, new Date(instant)) * minute)
  return shifted.toISOString().slice(0, 19).replace('T', ' ')
}

function withOffset(backendTime: string, offset: number): string {
  const hoursAndMinutes = new Date(Math.abs(offset) * minute).toISOString().slice(11, 16)
  return `${backendTime.replace(' ', 'T')}${offset < 0 ? '-' : '+'}${hoursAndMinutes}`
}

export function instantToIso(instant: number, timeZone: string): string {
  return withOffset(toBackendTime(instant, timeZone), tzOffset(timeZone, new Date(instant)))
}

/** What is not a backend time stays as it is. */
export function toIso(backendTime: string, timeZone: string): string {
  const asUtc = Date.parse(`${backendTime.replace(' ', 'T')}Z`)
  if (Number.isNaN(asUtc)) return backendTime
  // The offset depends on the instant, which depends on the offset.
  const roughly = asUtc - tzOffset(timeZone, new Date(asUtc)) * minute
  return withOffset(backendTime, tzOffset(timeZone, new Date(roughly)))
}

const iso8601 = z.union([z.iso.date(), z.iso.datetime({ local: true, offset: true })])

export const isoDateSchema = z.string().refine((text) => iso8601.safeParse(text).success, {
  error: 'Expected ISO 8601, such as 2026-03-01 or 2026-03-01T09:00:00+08:00',
})

function bound(label: Phrase, description: string): z.ZodOptional<z.ZodString> {
  return argument(isoDateSchema, label, { description }).optional()
}

export const period = {
  from: bound(phrase('起始时间', 'From'), 'ISO 8601 date or time; the backend’s zone if it has no offset'),
  to: bound(phrase('截止时间', 'To'), 'ISO 8601, inclusive: a date means the end of that day'),
}

export interface Period {
  readonly from?: string
  readonly to?: string
}

export function fromIso(iso: string, timeOfDay: string, timeZone: string): string {
  if (!iso.includes('T')) return `${iso} ${timeOfDay}`
  if (/(Z|[+-]\d\d:\d\d)$/.test(iso)) return toBackendTime(Date.parse(iso), timeZone)
  return toBackendTime(Date.parse(`${iso}Z`), 'UTC')
}

function bounds({ from = '1970-01-02', to = '2999-12-31' }: Period, timeZone: string): [string, string] {
  const begin = fromIso(from, '00:00:00', timeZone)
  const end = fromIso(to, '23:59:59', timeZone)
  if (begin <= end) return [begin, end]
  throw new Problem(
    'bad_arguments',
    phrase(`起始时间 ${from} 晚于截止时间 ${to}。`, `from (${from}) is later than to (${to}).`),
  )
}

/** The backend ignores a range unless it has both ends. */
export function periodQuery({ from, to }: Period, timeZone: string): Record<string, string> {
  if (!from && !to) return {}
  const [begin, end] = bounds({ from, to }, timeZone)
  return { 'params[beginTime]': begin, 'params[endTime]': end }
}

/** For lists that the backend cannot filter by date. */
export function within({ from, to }: Period, timeZone: string): (backendTime: string | null) => boolean {
  if (!from && !to) return () => true
  const [begin, end] = bounds({ from, to }, timeZone)
  return (time) => time !== null && time >= begin && time <= end
}
