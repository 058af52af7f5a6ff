/** A map whose entries lapse, like the backend's Redis keys. Setting an entry restarts its time. */
export class Expiring<T> {
  private readonly entries = new Map<string, { value: T; until: number }>()

  constructor(private readonly lifeMs: number) {}

  get(key: string): T | undefined {
    const entry = this.entries.get(key)
    return entry && entry.until > Date.now() ? entry.value : undefined
  }

  set(key: string, value: T): void {
    for (const [oldKey, { until }] of this.entries) if (until <= Date.now()) this.entries.delete(oldKey)
    this.entries.set(key, { value, until: Date.now() + this.lifeMs })
  }

  delete(key: string): void {
    this.entries.delete(key)
  }
}
