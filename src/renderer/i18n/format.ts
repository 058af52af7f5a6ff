import { locales, useLanguage } from './language'

type Format = Record<'number' | 'cost' | 'date' | 'dateTime' | 'relative', (value: number) => string>

const minute = 60_000
const hour = 60 * minute
const day = 24 * hour

function createFormat(locale: string): Format {
  const relative = (time: number): string => {
    const format = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' })
    const gap = time - Date.now()
    if (Math.abs(gap) < minute) return format.format(0, 'second')
    if (Math.abs(gap) < hour) return format.format(Math.round(gap / minute), 'minute')
    if (Math.abs(gap) < day) return format.format(Math.round(gap / hour), 'hour')
    return format.format(Math.round(gap / day), 'day')
  }
  return {
    number: (value) => value.toLocaleString(locale),
    cost: (value) => value.toLocaleString(locale, { maximumFractionDigits: value < 1 ? 4 : 2 }),
    date: (time) => new Date(time).toLocaleDateString(locale, { dateStyle: 'medium' }),
    dateTime: (time) => new Date(time).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' }),
    relative,
  }
}

const formats = { zh: createFormat(locales.zh), en: createFormat(locales.en) }

export function useFormat(): Format {
  return formats[useLanguage()]
}
