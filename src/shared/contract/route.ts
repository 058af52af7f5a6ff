import { z } from 'zod'

export interface Route<Input extends z.ZodType = z.ZodType, Output extends z.ZodType = z.ZodType> {
  readonly input: Input
  readonly output: Output
}

export function route<Input extends z.ZodType, Output extends z.ZodType>(
  input: Input,
  output: Output,
): Route<Input, Output> {
  return { input, output }
}

export const noInput = z.object({})
export const noOutput = z.void()
export const idSchema = z.string().min(1).max(200)

/** A file on its way in. The window has no file system, so the bytes travel as base64. */
export const fileSchema = z.object({ name: z.string().max(1000), base64: z.string().max(70_000_000) })
/** What Deskhand itself has made is never refused for its size. */
export const exportedFileSchema = z.object({ name: z.string(), base64: z.string() })
export type TransferredFile = z.infer<typeof fileSchema>
