import { z } from 'zod'
import { languageSchema, phrase, phraseSchema } from '../phrase'
import { route } from './route'

export const checkStatusNames = {
  ok: phrase('正常', 'OK'),
  warning: phrase('注意', 'Warning'),
  failed: phrase('故障', 'Failed'),
  skipped: phrase('未检查', 'Skipped'),
}
export type CheckStatus = keyof typeof checkStatusNames

const checkSchema = z.object({
  /** `database`, `keychain`, `proxy`, `backend`, `model` or `mcp:SERVER`. */
  id: z.string(),
  title: phraseSchema,
  status: z.enum(Object.keys(checkStatusNames) as CheckStatus[]),
  detail: phraseSchema,
})
export type Check = z.infer<typeof checkSchema>

export const doctorContract = {
  /** Sends one short request to the model, and starts each enabled MCP server. `report` is plain text. */
  'doctor.run': route(
    z.object({ language: languageSchema }),
    z.object({ ok: z.boolean(), checks: z.array(checkSchema), report: z.string() }),
  ),
}
