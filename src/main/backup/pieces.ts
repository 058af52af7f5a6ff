import { createReadStream, createWriteStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { pieceBytes, type Backup } from '@shared/contract/backup'
import { foreignFile, prepareBackup } from '../store/backup-check'
import { removeDatabase, type BackupFolder } from '../store/backup-folder'
import { fileProblem } from '../store/store-problem'

const sqliteHeader = 'SQLite format 3\0'

export async function readPiece(backups: BackupFolder, name: string, start: number): Promise<Buffer> {
  await backups.get(name)
  return buffer(createReadStream(backups.pathOf(name), { start, end: start + pieceBytes - 1 }))
}

export async function uploadPiece(
  backups: BackupFolder,
  uploadId: string,
  start: number,
  piece: Buffer,
): Promise<void> {
  // A large file of another kind is refused before the rest of it is sent.
  if (start === 0 && piece.toString('latin1', 0, sqliteHeader.length) !== sqliteHeader) throw foreignFile()
  const draft = await backups.draftPath(uploadId)
  try {
    await pipeline([piece], createWriteStream(draft, { start, flags: start === 0 ? 'w' : 'r+', flush: true }))
  } catch (error) {
    await removeDatabase(draft)
    throw fileProblem(error as NodeJS.ErrnoException, draft)
  }
}

export async function endUpload(backups: BackupFolder, uploadId: string): Promise<Backup> {
  const draft = await backups.draftPath(uploadId)
  try {
    await prepareBackup(draft)
    return await backups.keep('imported', draft)
  } finally {
    await removeDatabase(draft)
  }
}
