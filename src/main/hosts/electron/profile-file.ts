import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { app } from 'electron'
import type { z } from 'zod'

export interface ProfileFile<Value> {
  /** Undefined if it is missing or damaged. */
  read(): Value | undefined
  write(value: Value): void
}

/** Something that the shell remembers about this computer, and can do without. */
export function profileFile<Value>(name: string, schema: z.ZodType<Value>): ProfileFile<Value> {
  const path = (): string => join(app.getPath('userData'), name)
  return {
    read() {
      try {
        return schema.parse(JSON.parse(readFileSync(path(), 'utf8')))
      } catch {
        return undefined
      }
    },
    write(value) {
      try {
        writeFileSync(path(), JSON.stringify(value))
      } catch (error) {
        // A full disk must not keep the window from closing.
        console.error(error)
      }
    },
  }
}
