import type { operationContract } from '@shared/contract/operations'
import type { Identity } from '@shared/identity'
import type { Routes } from '../../dispatch'
import type { Foundation } from '../../foundation'
import { listOperations } from '../../store/operations'
import type { ToolSource } from '../../tools/catalogue'
import { backendKey } from '../account'
import type { Backend } from '../backend'
import { operationSource } from './operation-source'
import { createShelf, namesOfOtherTools, removeOperation, saveReviewed, type OperationShelf } from './shelf'

export interface Operations {
  readonly source: ToolSource
  readonly shelf: OperationShelf
  readonly routes: Routes<typeof operationContract>
}

/** The operations of a company's own modules, as tools. */
export function createOperations(
  { db, events, fetch }: Pick<Foundation, 'db' | 'events' | 'fetch'>,
  backendOf: (identity: Identity) => Promise<Backend>,
  reservedNames: ReadonlySet<string>,
): Operations {
  const keyOf = async (identity: Identity): Promise<string> =>
    backendKey(identity, (await backendOf(identity)).address)

  return {
    shelf: createShelf(db, reservedNames),
    source: operationSource(db, backendOf),
    routes: {
      async 'operation.list'(_, identity) {
        const key = identity.kind === 'local' ? null : await keyOf(identity)
        return (await listOperations(db)).map((entry) => ({ ...entry, suits: entry.backend === key }))
      },
      async 'operation.candidates'({ file }, identity) {
        const [{ candidatesIn }, { fetchDocument, readDocument }] = await Promise.all([
          import('./candidates'),
          import('./openapi'),
        ])
        const document = file
          ? readDocument(file)
          : await fetchDocument(fetch, (await backendOf(identity)).address)
        const imported = (await listOperations(db)).map(({ operation }) => operation.name)
        return candidatesIn(document, [...(await namesOfOtherTools(db, reservedNames)), ...imported])
      },
      async 'operation.save'(input, identity) {
        const backend = await keyOf(identity)
        await db.transaction((sql) => saveReviewed(sql, reservedNames, { ...input, backend }))
        events.changed('catalogue')
      },
      async 'operation.remove'({ name }) {
        await db.transaction((sql) => removeOperation(sql, name))
        events.changed('catalogue')
      },
    },
  }
}
