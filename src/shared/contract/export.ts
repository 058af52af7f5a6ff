import { z } from 'zod'
import { callRequestSchema } from '../call'
import { languageSchema } from '../phrase'
import { blockSchema } from '../result'
import { exportedFileSchema, route } from './route'

const [tableSchema] = blockSchema.options

export const exportContract = {
  /**
   * An .xlsx file of a result table. If the table holds one page of a longer list, every row is read again
   * through `call`, the call that made it. A file that still lacks rows says so in its name.
   */
  'export.table': route(
    z.object({
      table: tableSchema,
      language: languageSchema,
      name: z.string().max(200).default('Deskhand'),
      call: callRequestSchema.optional(),
    }),
    exportedFileSchema,
  ),
}
