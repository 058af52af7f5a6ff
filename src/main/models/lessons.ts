import { z } from 'zod'
import type { Phrase } from '@shared/phrase'
import type { Foundation } from '../foundation'
import { Setting } from '../store/setting'
import { noticesOf, type Correction } from './request/corrections'

/** What each model's server has shown about itself, by origin. Corrections outlast the process. */
export class Lessons {
  readonly #events: Foundation['events']
  readonly #corrections: Setting<Record<string, string[]>>
  readonly #warnings = new Map<string, Phrase>()

  constructor({ db, events }: Pick<Foundation, 'db' | 'events'>) {
    this.#events = events
    this.#corrections = new Setting(db, 'modelCorrections', z.record(z.string(), z.array(z.string())), {})
  }

  async corrections(origin: string): Promise<Correction[]> {
    return ((await this.#corrections.get())[origin] ?? []) as Correction[]
  }

  async remember(origin: string, corrections: ReadonlySet<Correction>): Promise<void> {
    await this.#corrections.update((all) => ({ ...all, [origin]: [...corrections] }))
    this.#events.changed('models')
  }

  warn(origin: string, warning: Phrase): void {
    this.#warnings.set(origin, warning)
    this.#events.changed('models')
  }

  async notices(origin: string): Promise<Phrase[]> {
    const warning = this.#warnings.get(origin)
    return [...noticesOf(await this.corrections(origin)), ...(warning ? [warning] : [])]
  }

  async forget(origin: string): Promise<void> {
    this.#warnings.delete(origin)
    await this.#corrections.update(({ [origin]: _forgotten, ...others }) => others)
  }
}
