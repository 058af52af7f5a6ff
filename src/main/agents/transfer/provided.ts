import { readFile } from 'node:fs/promises'
import { phrase } from '@shared/phrase'
import { problemData, type ProblemData } from '@shared/problem'
import type { Database } from '../../store/database'
import type { Base } from '../library'
import type { Arrival } from './arrival'
import { badFile, requireSize } from '../../brought-file'
import type { Neighbours } from './pack-export'
import { readPack } from './pack-import'

async function provide(path: string, db: Database, { operations }: Neighbours): Promise<Arrival> {
  const bytes = await readFile(path).catch(({ code }: NodeJS.ErrnoException) => {
    throw badFile(
      path,
      phrase(
        `无法读取公司策略指定的场景包（${code}）。请联系 IT 部门。`,
        `this pack, which the company policy names, cannot be read (${code}). Tell your IT department.`,
      ),
    )
  })
  requireSize(path, bytes.length)
  const arrival = readPack({ path, bytes })
  if (operations && arrival.operations.length > 0)
    await db.transaction((sql) => operations.add(sql, arrival.operations))
  return arrival
}

/** The packs that the policy names, read at each start. A bad one is left out whole, and the rest work. */
export async function providedPacks(
  paths: readonly string[],
  db: Database,
  neighbours: Neighbours,
): Promise<Omit<Base, 'shipped'>> {
  const arrivals: Arrival[] = []
  const problems: ProblemData[] = []
  for (const path of paths) {
    try {
      arrivals.push(await provide(path, db, neighbours))
    } catch (error) {
      problems.push(problemData(error))
    }
  }
  const provided = {
    agents: arrivals.flatMap(({ agents }) => agents),
    packs: arrivals.flatMap(({ packs }) => packs),
    skills: arrivals.flatMap(({ skills }) => skills),
  }
  return { provided, problems }
}
