import { z } from 'zod'
import { phrase, phraseSchema } from '../phrase'
import { noInput, noOutput, route } from './route'

export const backupKindNames = {
  manual: phrase('手动备份', 'Manual'),
  daily: phrase('每日备份', 'Daily'),
  upgrade: phrase('升级前', 'Before an upgrade'),
  replaced: phrase('恢复前', 'Before a restore'),
  imported: phrase('来自文件', 'From a file'),
  damaged: phrase('已损坏的数据库', 'Damaged database'),
}
export type BackupKind = keyof typeof backupKindNames

const backupSchema = z.object({
  name: z.string(),
  kind: z.enum(Object.keys(backupKindNames) as BackupKind[]),
  createdAt: z.number(),
  bytes: z.number(),
})
export type Backup = z.infer<typeof backupSchema>

const damageSchema = z.object({ notice: phraseSchema, offered: backupSchema.nullable() })
export type Damage = z.infer<typeof damageSchema>

/** A backup can be of any size, so it travels in pieces. */
export const pieceBytes = 6_000_000

const named = z.object({ name: z.string().max(200) })
const offset = z.int().min(0)
const upload = z.object({ uploadId: z.uuid() })

export const backupContract = {
  /** Newest first. */
  'backup.list': route(noInput, z.array(backupSchema)),
  'backup.create': route(noInput, backupSchema),
  'backup.delete': route(named, noOutput),
  /** Stops all work, and answers once the core runs on the restored data. */
  'backup.restore': route(named, z.object({ keptAside: z.string(), unknownCalls: z.number() })),
  'backup.readPiece': route(named.extend({ offset }), z.object({ base64: z.string() })),
  'backup.uploadPiece': route(upload.extend({ offset, base64: z.string().max(pieceBytes * 2) }), noOutput),
  /** Checks the uploaded file, and adds it to the list. */
  'backup.endUpload': route(upload, backupSchema),
  /** Tells of a damaged database that was kept aside, until a restore or `backup.dismissDamage`. */
  'backup.damage': route(noInput, damageSchema.nullable()),
  'backup.dismissDamage': route(noInput, noOutput),
}
