import type { libraryContract } from '@shared/contract/library'
import type { Routes } from '../../dispatch'
import type { EventBus } from '../../event-bus'
import type { Library } from '../library'
import type { Neighbours } from './pack-export'

type TransferRoutes = Pick<
  Routes<typeof libraryContract>,
  'library.review' | 'library.import' | 'pack.export'
>

/** The readers of YAML and zip are loaded when first needed. */
export function transferRoutes(library: Library, events: EventBus, neighbours: Neighbours): TransferRoutes {
  return {
    async 'library.review'({ kind, files }) {
      const { readArrival, review } = await import('./install')
      return review(readArrival(kind, files), await library.snapshot())
    },
    async 'library.import'({ kind, files, acceptTools }) {
      const { install, readArrival, review } = await import('./install')
      const arrival = readArrival(kind, files)
      const reviewed = review(arrival, await library.snapshot())
      await library.change(async (sql, before) => {
        await install(sql, before, arrival, acceptTools)
        await neighbours.operations?.add(sql, arrival.operations)
      })
      if (arrival.operations.length > 0) events.changed('catalogue')
      return reviewed
    },
    async 'pack.export'({ key }) {
      const { exportPack } = await import('./pack-export')
      return exportPack(await library.snapshot(), key, neighbours)
    },
  }
}
