import { randomUUID } from 'node:crypto'
import { closeSync, openSync, writeSync } from 'node:fs'
import { join } from 'node:path'
import { withConnection } from '@main/store/backup-check'
import { pieceBytes } from '@shared/contract/backup'

export const databaseIn = (folder) => join(folder, 'deskhand.db')
export const backupIn = (folder, { name }) => join(folder, 'backups', name)
export const titles = async (app) => (await app.api('conversation.list', {})).map(({ title }) => title)
export const kinds = async (app) => (await app.api('backup.list', {})).map(({ kind }) => kind)

export async function say(app, title, text = 'Hello') {
  const { id } = await app.api('conversation.create', { title })
  return app.ask(text, { conversationId: id })
}

export async function upload(app, bytes) {
  const uploadId = randomUUID()
  for (let offset = 0; offset < bytes.length; offset += pieceBytes) {
    const base64 = bytes.toString('base64', offset, offset + pieceBytes)
    await app.api('backup.uploadPiece', { uploadId, offset, base64 })
  }
  return app.api('backup.endUpload', { uploadId })
}

/** Overwrites the first page of a table, or with no table the file's header. */
export async function damage(path, table) {
  const query = 'SELECT rootpage FROM sqlite_schema WHERE name = ?'
  const page = table ? (await withConnection(path, (db) => db.get(query, table))).rootpage : 1
  const file = openSync(path, 'r+')
  writeSync(file, Buffer.alloc(4096, 0xab), 0, 4096, (page - 1) * 4096)
  closeSync(file)
}
