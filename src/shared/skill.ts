import { z } from 'zod'
import { keySchema } from './agent'
import { patternSchema } from './rule'

const skillLimits = { body: 100_000, files: 100, fileLength: 100_000, tools: 200 }

export const skillSchema = z.object({
  name: keySchema,
  /** Says when to use it. This and the name are all that a model sees until it loads the skill. */
  description: z.string().trim().min(1).max(1024),
  body: z.string().trim().min(1).max(skillLimits.body),
  /** Tools that are switched on with it. Their rules stay as they are. */
  tools: z.array(patternSchema).max(skillLimits.tools),
  /** Further text that the body refers to. */
  files: z
    .array(z.object({ path: z.string().min(1).max(500), text: z.string().max(skillLimits.fileLength) }))
    .max(skillLimits.files),
})
export type Skill = z.infer<typeof skillSchema>
