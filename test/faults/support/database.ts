import { expect } from 'vitest'
import { withConnection } from '@main/store/backup-check'

export function expectSound(path) {
  return withConnection(path, async (db) => {
    expect(await db.all('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }])
    expect(await db.all('PRAGMA foreign_key_check')).toEqual([])
  })
}
