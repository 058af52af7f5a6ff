import { LRUCache } from 'lru-cache'
import { z } from 'zod'
import type { Output } from '@shared/contract'
import type { updateContract } from '@shared/contract/updates'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import { version } from '../../../package.json'
import type { Routes } from '../dispatch'
import type { Fetch } from '../host'
import { rootCause } from '../root-cause'

const askEveryMs = 6 * 3_600_000
const timeLimitMs = 10_000

const releaseSchema = z.object({
  version: z.string().regex(/^\d+\.\d+\.\d+$/),
  url: z.string().min(1),
  notes: z.string().max(2000).default(''),
})
type Release = NonNullable<Output<'update.check'>>

async function readRelease(fetch: Fetch, address: string): Promise<Release> {
  try {
    const response = await fetch(address, { signal: AbortSignal.timeout(timeLimitMs) })
    if (!response.ok) throw new Error(`HTTP ${response.status}`)
    const release = releaseSchema.parse(await response.json())
    return { ...release, url: new URL(release.url, address).href }
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : rootCause(error)
    const message = phrase(
      `无法从 ${address} 读取更新信息（${cause}）。请告知 IT。`,
      `No release can be read from ${address} (${cause}). Please tell IT.`,
    )
    throw new Problem('update_unreadable', message, { cause: error })
  }
}

/** It only tells: installing is left to the person or to IT, and the request says nothing about either. */
export function updateRoutes(fetch: Fetch, address: string | undefined): Routes<typeof updateContract> {
  const releases = new LRUCache<string, Release>({
    max: 1,
    ttl: askEveryMs,
    fetchMethod: (key) => readRelease(fetch, key),
  })
  return {
    async 'update.check'() {
      const release = address ? await releases.fetch(address) : undefined
      return release && release.version.localeCompare(version, 'en', { numeric: true }) > 0 ? release : null
    },
  }
}
