import { backOfficePackKey } from '@shared/agent'
import type { libraryContract } from '@shared/contract/library'
import { resourceSetSchema } from '@shared/resource'
import type { Routes } from '../dispatch'
import type { Foundation } from '../foundation'
import { deleteResourceSet, listResourceSets, putResourceSet } from '../store/resource-sets'
import { Setting } from '../store/setting'

type SetRoutes = Pick<
  Routes<typeof libraryContract>,
  `resourceSet.${'default' | 'setDefault' | 'list' | 'save' | 'remove'}`
>

/** An identity's saved sets, and the one that its new conversations start with. */
export function resourceSetRoutes({ db, events }: Pick<Foundation, 'db' | 'events'>): SetRoutes {
  const defaultSet = new Setting(db, 'default-resources', resourceSetSchema, [`pack:${backOfficePackKey}`])
  return {
    'resourceSet.default': (_, identity) => defaultSet.of(identity).get(),
    async 'resourceSet.setDefault'({ resources }, identity) {
      await defaultSet.of(identity).update(() => resources)
      events.changed('library', identity)
    },
    'resourceSet.list': (_, identity) => listResourceSets(db, identity),
    async 'resourceSet.save'({ name, resources }, identity) {
      await putResourceSet(db, identity, name, resources)
      events.changed('library', identity)
    },
    async 'resourceSet.remove'({ name }, identity) {
      await deleteResourceSet(db, identity, name)
      events.changed('library', identity)
    },
  }
}
