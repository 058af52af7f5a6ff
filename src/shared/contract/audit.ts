import { z } from 'zod'
import { languageSchema, phrase, phraseSchema } from '../phrase'
import { exportedFileSchema, noInput, route } from './route'

/** What became of a call. Anything else that is recorded, such as an erasure, is an `event`. */
export const outcomeNames = {
  pending: phrase('请求确认', 'Asked'),
  edited: phrase('已修改参数', 'Edited'),
  approved: phrase('已批准', 'Approved'),
  rejected: phrase('已拒绝', 'Rejected'),
  running: phrase('已发出', 'Sent'),
  done: phrase('已完成', 'Done'),
  checked: phrase('已核对', 'Read back'),
  failed: phrase('被拒或失败', 'Refused or failed'),
  unknown: phrase('结果未知', 'Outcome unknown'),
  cancelled: phrase('已取消', 'Cancelled'),
  expired: phrase('已过期', 'Expired'),
  awaiting_sign_in: phrase('等待登录', 'Awaiting sign-in'),
  delegated: phrase('已交给专家', 'Handed to an expert'),
  proposed: phrase('已提出', 'Proposed'),
  skipped: phrase('试运行', 'Dry run'),
  event: phrase('事件', 'Event'),
}
export type Outcome = keyof typeof outcomeNames
const outcomeSchema = z.enum(Object.keys(outcomeNames) as Outcome[])

export const auditEntrySchema = z.object({
  at: z.number(),
  who: z.string(),
  /** `conversation:ID`, the name of a caller from outside any conversation, or `app`. */
  caller: z.string(),
  callId: z.string().nullable(),
  /** A tool's name, or an event's. */
  action: z.string(),
  title: phraseSchema,
  /** The record that the person was shown. */
  subject: phraseSchema.nullable(),
  /** JSON, with secrets removed. */
  arguments: z.string(),
  /** Such as `deny delete_* (policy)`. */
  rule: z.string().nullable(),
  outcome: outcomeSchema,
  detail: phraseSchema.nullable(),
})
export type AuditEntry = z.infer<typeof auditEntrySchema>

const rowSchema = auditEntrySchema.extend({ sequence: z.number(), hash: z.string() })
export type AuditRow = z.infer<typeof rowSchema>

export const auditLabels = {
  sequence: phrase('序号', 'Row'),
  at: phrase('时间', 'Time'),
  who: phrase('账号', 'Account'),
  title: phrase('操作', 'Action'),
  action: phrase('工具', 'Tool'),
  subject: phrase('记录', 'Record'),
  outcome: phrase('结果', 'Outcome'),
  detail: phrase('说明', 'Detail'),
  rule: phrase('规则', 'Rule'),
  arguments: phrase('参数', 'Arguments'),
  caller: phrase('来源', 'Caller'),
  callId: phrase('调用', 'Call'),
  hash: phrase('哈希', 'Hash'),
} satisfies Record<keyof AuditRow, unknown>

const filterSchema = z.object({
  text: z.string().trim().max(200).default(''),
  outcome: outcomeSchema.nullable().default(null),
  from: z.number().nullable().default(null),
  until: z.number().nullable().default(null),
})
export type AuditFilter = z.infer<typeof filterSchema>

const verdictSchema = z.object({
  ok: z.boolean(),
  rows: z.number(),
  /** The last row's hash, for IT to keep elsewhere. */
  head: z.string().nullable(),
  /** Where the saved head that it was checked against is kept. */
  anchor: z.enum(['keychain', 'file', 'none']),
  summary: phraseSchema,
  faults: z.array(phraseSchema),
  /** What could not be checked, and why. */
  limits: z.array(phraseSchema),
})
export type AuditVerdict = z.infer<typeof verdictSchema>

export const auditContract = {
  /** The identity's own rows, newest first. */
  'audit.list': route(
    z.object({
      filter: filterSchema.prefault({}),
      offset: z.int().min(0).default(0),
      limit: z.int().min(1).max(500).default(50),
    }),
    z.object({ rows: z.array(rowSchema), total: z.number() }),
  ),
  'audit.export': route(
    z.object({ filter: filterSchema.prefault({}), language: languageSchema }),
    exportedFileSchema,
  ),
  /** Checks the whole chain, which all identities of the data folder share. */
  'audit.verify': route(noInput, verdictSchema),
}
