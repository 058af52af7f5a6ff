import type { Found } from '@shared/contract/knowledge'
import type { Identity } from '@shared/identity'
import { phrase, type Phrase } from '@shared/phrase'
import { problemData } from '@shared/problem'
import type { Database } from '../store/database'
import { findPassages } from '../store/knowledge-passages'
import { rankByWords } from '../store/knowledge-search'
import type { Meaning } from './meaning'

const candidates = 30
/** Small, so that the first of either ranking beats a passage that is middling in both. */
const rankOffset = 5

export type Search = (identity: Identity, query: string, count: number, signal: AbortSignal) => Promise<Found>

/** Reciprocal rank fusion, which needs no common scale for the scores. */
function fused(rankings: readonly (readonly number[])[]): number[] {
  const scores = new Map<number, number>()
  for (const ranking of rankings) {
    ranking.forEach((id, rank) => scores.set(id, (scores.get(id) ?? 0) + 1 / (rankOffset + rank)))
  }
  return [...scores].sort(([, one], [, other]) => other - one).map(([id]) => id)
}

function byWordsAlone(error: unknown): Phrase {
  const { zh, en } = problemData(error).message
  return phrase(
    `嵌入模型不可用，本次只按关键词查找。${zh}`,
    `The embedding model failed, so this search went by words alone. ${en}`,
  )
}

export function createSearch(db: Database, meaning: Pick<Meaning, 'rank'>): Search {
  return async (identity, query, count, signal) => {
    let caution: Phrase | null = null
    const rankings = await Promise.all([
      rankByWords(db, identity, query, candidates),
      meaning.rank(identity, query, candidates, signal).catch((error: unknown) => {
        signal.throwIfAborted()
        caution = byWordsAlone(error)
        return []
      }),
    ])
    return { passages: await findPassages(db, identity, fused(rankings).slice(0, count)), caution }
  }
}
