import { z } from 'zod'
import { languageSchema } from '../phrase'
import { noInput, noOutput, route } from './route'

const networkSettingsSchema = z.object({
  proxy: z
    .url({ protocol: /^https?$/ })
    // It is stored in the database, where no password may be.
    .refine((address) => !address.includes('@'), { error: 'A proxy with a password goes in HTTPS_PROXY' })
    .nullable(),
  caFile: z.string().min(1).max(1000).nullable(),
})
export type NetworkSettings = z.infer<typeof networkSettingsSchema>

export const preferencesSchema = z.object({
  /** Null follows the system. */
  language: languageSchema.nullable(),
  theme: z.enum(['system', 'light', 'dark']),
  /** The person has been through the first-run screen. */
  welcomed: z.boolean(),
  network: networkSettingsSchema,
  /** Conversations untouched for longer are erased, but for pinned ones. Null keeps them for ever. */
  keepDays: z.int().min(1).max(36_500).nullable(),
})
export type Preferences = z.infer<typeof preferencesSchema>

export const settingsContract = {
  'settings.get': route(noInput, preferencesSchema),
  'settings.update': route(preferencesSchema.partial(), preferencesSchema),
  'app.about': route(
    noInput,
    z.object({ version: z.string(), dataFolder: z.string(), secrets: z.enum(['keychain', 'memory']) }),
  ),
  /** Opens an http or https address in the person's browser, and refuses any other. */
  'app.openLink': route(z.object({ url: z.string().max(8000) }), noOutput),
}
