import { createHash } from 'node:crypto'

/** Salted but quick: it guards invented data, and every demo command signs in. */
export function hashPassword(userId: string, password: string): string {
  return createHash('sha256').update(`${userId}:${password}`).digest('base64')
}

/** The backend's `sys.user.initPassword`, which the seed's ordinary staff have kept. */
export const initialPassword = '123456'
