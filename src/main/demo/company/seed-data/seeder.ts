import type { Menu } from '../company'
import { nextId } from '../ids'
import { dayMs, epochMsOf, serverTime } from '../time'

/** The last day on which anything in the seed happened. */
const lastMorning = epochMsOf('2026-12-31 09:00:00')

/** The seed's source of ids, times and choices. Every run gives the same ones. */
export class Seeder {
  lastId = '1874250112000000001'
  private state = 20_261_231

  constructor(readonly menus: Menu[]) {}

  id(): string {
    return nextId(this)
  }

  /** A whole number from 0 up to, but not including, `limit` (Park and Miller's generator). */
  below(limit: number): number {
    this.state = (this.state * 48_271) % 2_147_483_647
    return this.state % limit
  }

  pick<T>(choices: readonly T[]): T {
    return seeded(choices[this.below(choices.length)])
  }

  /** Some time in office hours, that many days before the seed's last day. */
  daysAgo(days: number): string {
    return serverTime(lastMorning - days * dayMs + this.below(9 * 3600) * 1000)
  }
}

/** For a record that an earlier part of the seed must have made. */
export function seeded<T>(record: T | undefined): T {
  if (record === undefined) throw new Error('The seed refers to a record that it has not made')
  return record
}

export const founding = { createBy: '1', createTime: '2023-03-01 09:00:00' }
