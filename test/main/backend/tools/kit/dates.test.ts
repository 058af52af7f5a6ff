import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { instantToIso, periodQuery, toBackendTime, toIso } from '@main/backend/tools/kit/dates'

const range = (period, zone = 'Asia/Shanghai') => Object.values(periodQuery(period, zone))

it('turns a period into the backend’s zone', () => {
  expect(range({})).toEqual([])
  expect(range({ from: '2026-03-01', to: '2026-03-01' })).toEqual([
    '2026-03-01 00:00:00',
    '2026-03-01 23:59:59',
  ])
  expect(range({ from: '2026-03-01T09:30', to: '2026-03-01T18:00:00Z' })).toEqual([
    '2026-03-01 09:30:00',
    '2026-03-02 02:00:00',
  ])
  expect(range({ from: '2026-07-01T00:00:00+08:00' }, 'America/New_York')[0]).toBe('2026-06-30 12:00:00')
  expect(() => range({ from: '2026-03-02', to: '2026-03-01' })).toThrow('later than')
})

it('gives a backend time its offset, and leaves display text alone', () => {
  expect(toIso('2026-03-01 09:30:00', 'Asia/Kolkata')).toBe('2026-03-01T09:30:00+05:30')
  expect(toIso('2026-03-08 03:30:00', 'America/New_York')).toBe('2026-03-08T03:30:00-04:00')
  expect(toIso('5分钟前', 'Asia/Shanghai')).toBe('5分钟前')
})

it('keeps an instant through the backend’s format, in any zone', () => {
  const zones = fc.constantFrom('Asia/Shanghai', 'UTC', 'America/Los_Angeles', 'Australia/Lord_Howe')
  const instants = fc.integer({ min: 1e9, max: 2e9 }).map((seconds) => seconds * 1000)
  const property = fc.property(instants, zones, (instant, zone) => {
    const written = toBackendTime(instant, zone)
    expect(Date.parse(instantToIso(instant, zone))).toBe(instant)
    expect(toBackendTime(Date.parse(toIso(written, zone)), zone)).toBe(written)
  })
  fc.assert(property, { seed: 1 })
})
