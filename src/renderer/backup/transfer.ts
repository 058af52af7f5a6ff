import { pieceBytes, type Backup } from '@shared/contract/backup'
import { request } from '../core'
import { bytesOf, saveBytes, transfer } from '../ui/files'

export async function saveBackup({ name, bytes }: Backup): Promise<void> {
  const pieces: BlobPart[] = []
  for (let offset = 0; offset < bytes; offset += pieceBytes)
    pieces.push(new Blob([bytesOf((await request('backup.readPiece', { name, offset })).base64)]))
  saveBytes(`deskhand-${name}`, pieces)
}

export async function uploadBackup(file: File): Promise<Backup> {
  const uploadId = crypto.randomUUID()
  for (let offset = 0; offset < file.size; offset += pieceBytes) {
    const piece = new File([file.slice(offset, offset + pieceBytes)], file.name)
    const { base64 } = await transfer({ name: file.name, file: piece })
    await request('backup.uploadPiece', { uploadId, offset, base64 })
  }
  return request('backup.endUpload', { uploadId })
}
