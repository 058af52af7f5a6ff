import { z } from 'zod'
import type { Collector, Telemetry } from '@shared/contract/traces'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { Foundation } from '../../foundation'
import { Setting } from '../../store/setting'
import { collectorAddress, readHeaders, type HeaderValues } from './collector'

const secretName = 'otlp:headers'

const savedSchema = z
  .object({ endpoint: z.string(), includeContent: z.boolean(), headerNames: z.array(z.string()) })
  .nullable()

const managed = phrase(
  '导出由公司策略规定，不能在这里修改。',
  'Company policy sets the export, so it cannot be changed here.',
)
const headersLost = phrase(
  '钥匙串里已经没有导出用的请求头，请在“设置 › 洞察”中重新填写。',
  'The keychain no longer holds the headers for the export. Enter them again in Settings › Insights.',
)

/** Where exports go: the policy's collector, or else the person's. */
export class CollectorSettings {
  readonly #foundation: Pick<Foundation, 'host' | 'policy' | 'secrets'>
  readonly #saved: Setting<z.infer<typeof savedSchema>>

  constructor(foundation: Pick<Foundation, 'db' | 'host' | 'policy' | 'secrets'>) {
    this.#foundation = foundation
    this.#saved = new Setting(foundation.db, 'telemetry', savedSchema, null)
  }

  async get(): Promise<Omit<Telemetry, 'problem'>> {
    const { telemetry } = this.#foundation.policy
    const saved = await this.#saved.get()
    const collector =
      telemetry === undefined
        ? saved
        : telemetry
          ? { ...telemetry, endpoint: collectorAddress(telemetry.endpoint) }
          : null
    const headerNames = saved && saved.endpoint === collector?.endpoint ? saved.headerNames : []
    return { collector, headerNames, managed: telemetry !== undefined }
  }

  /** Under a policy, the headers are all that the person can set. */
  async set(wanted: Collector | null, typedHeaders: string | undefined): Promise<void> {
    const { secrets } = this.#foundation
    const before = await this.get()
    const collector = wanted && { ...wanted, endpoint: collectorAddress(wanted.endpoint) }
    const sameAddress = collector?.endpoint === before.collector?.endpoint
    if (before.managed && !(sameAddress && collector?.includeContent === before.collector?.includeContent))
      throw new Problem('managed', managed)

    const keepsHeaders = sameAddress && typedHeaders === undefined
    const headers = readHeaders(typedHeaders ?? '')
    const headerNames = keepsHeaders ? before.headerNames : Object.keys(headers)
    if (collector && !keepsHeaders && headerNames.length > 0)
      await secrets.set(secretName, collector.endpoint, JSON.stringify(headers))
    else if (!keepsHeaders && before.headerNames.length > 0) await secrets.delete(secretName)
    await this.#saved.update(() => collector && { ...collector, headerNames })
  }

  /** Those of the environment are IT's, and go to IT's collector alone. */
  async headers(endpoint: string): Promise<HeaderValues> {
    const { host, secrets } = this.#foundation
    const { headerNames, managed } = await this.get()
    const saved = headerNames.length > 0 ? await secrets.get(secretName, endpoint) : '{}'
    if (!saved) throw new Problem('headers_lost', headersLost)
    const provided = readHeaders((managed && host.env.DESKHAND_OTLP_HEADERS) || '')
    const headers = { ...(JSON.parse(saved) as HeaderValues), ...provided }
    for (const value of Object.values(headers)) secrets.conceal(value.replace(/^(Bearer|Basic) /i, ''))
    return headers
  }
}
