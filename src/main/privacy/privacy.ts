import type { Contract } from '@shared/contract'
import type { privacyContract } from '@shared/contract/privacy'
import type { Routes } from '../dispatch'
import type { Foundation } from '../foundation'
import type { ToolSource } from '../tools/catalogue'
import type { Middleware } from '../tools/middleware'
import type { Tool } from '../tools/tool'
import { destinationRoutes } from './destination'
import { erase, type EraseNeeds } from './erase'
import { fieldMask, maskedFields } from './masked-fields'
import { placeholders } from './placeholders'
import { screener } from './screen'

export interface Privacy {
  /** Every tool that reads the backend goes through one of these on its way into the catalogue. */
  screen(tool: Tool): Tool
  screenSource(source: ToolSource): ToolSource
  /** After any middleware that adds to a request, so that what it adds is covered. */
  readonly middleware: readonly Middleware[]
}

export function createPrivacy(foundation: Pick<Foundation, 'db' | 'events' | 'policy'>): Privacy {
  const fields = foundation.policy.maskedFields
  const mask = fieldMask(fields)
  const screen = screener(foundation.db, mask)
  return {
    screen,
    screenSource: (source) => ({ list: async (...wanted) => (await source.list(...wanted)).map(screen) }),
    middleware: [...(fields.length > 0 ? [maskedFields(mask)] : []), placeholders(foundation)],
  }
}

export function privacyRoutes(
  needs: EraseNeeds & { routes: Pick<Routes<Contract>, 'models.overview'> },
): Routes<typeof privacyContract> {
  return {
    ...destinationRoutes(needs.db, needs.routes),
    'privacy.erase': async ({ id }, identity) => ({ left: await erase(needs, identity, id) }),
  }
}
