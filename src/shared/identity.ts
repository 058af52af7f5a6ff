import { z } from 'zod'

export const identitySchema = z.object({ id: z.string(), kind: z.enum(['local', 'backend', 'demo']) })
export type Identity = z.infer<typeof identitySchema>

export const localIdentity: Identity = { id: 'local', kind: 'local' }
