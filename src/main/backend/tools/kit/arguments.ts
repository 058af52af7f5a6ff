import { z } from 'zod'
import { phrase, type Phrase } from '@shared/phrase'
import type { Picker } from '@shared/tool'
import { argument } from '@main/tools/define-tool'
import { statuses } from './codes'

const largestId = 2n ** 63n - 1n
const isId = (text: string): boolean => /^[1-9]\d{0,18}$/.test(text) && BigInt(text) <= largestId

/** A longer number has lost its last digits in JSON, and would name another record. */
const idSchema = z.preprocess(
  (given) => (Number.isSafeInteger(given) ? String(given) : given),
  z
    .string({ error: 'Expected an id as a string of digits, in quotes' })
    .refine(isId, { error: 'Expected an id as a string of digits, not a name: search for the record first' }),
)

export function id(label: Phrase, picker?: Picker, description?: string): z.ZodType<string> {
  return argument(idSchema, label, { picker, description })
}

export function ids(
  label: Phrase,
  picker: Picker,
  { least = 0, description }: { least?: number; description?: string } = {},
): z.ZodType<string[]> {
  const list = z.array(idSchema).min(least).max(200)
  return argument(
    list.overwrite((all) => [...new Set(all)]),
    label,
    { picker, description },
  )
}

/** Text that cannot be blank. */
export function line(label: Phrase, maxLength: number, description?: string): z.ZodString {
  return argument(z.string().trim().min(1).max(maxLength), label, { description })
}

/** Text that may be left out, or cleared with `""`. */
export function note(label: Phrase, maxLength: number, description?: string): z.ZodOptional<z.ZodString> {
  return argument(z.string().trim().max(maxLength), label, { description }).optional()
}

export function keyword(description: string): z.ZodOptional<z.ZodString> {
  return note(phrase('关键词', 'Keyword'), 100, description)
}

export const labels = {
  id: phrase('编号', 'Id'),
  status: phrase('状态', 'Status'),
  phone: phrase('电话', 'Phone'),
  email: phrase('邮箱', 'E-mail'),
  remark: phrase('备注', 'Remark'),
  order: phrase('显示顺序', 'Sort order'),
  created: phrase('创建时间', 'Created'),
  dept: phrase('部门', 'Department'),
  deptId: phrase('部门编号', 'Department id'),
  userName: phrase('登录名', 'Login name'),
}

export const status = argument(statuses.schema, labels.status).optional()
export const sortOrder = argument(z.int().min(0).max(999_999), labels.order).optional()

// Neither takes `*`, so a value that the backend masked can never be written back.
export const phone = note(labels.phone, 11).refine((text) => /^[\d+-]*$/.test(text ?? ''), {
  error: 'Expected up to 11 digits, or "" for none; a masked number cannot be saved',
})
export const email = note(labels.email, 50).refine((text) => !text || z.email().safeParse(text).success, {
  error: 'Expected an address such as name@example.com, or "" for none; a masked address cannot be saved',
})
