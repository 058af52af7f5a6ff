import type { z } from 'zod'
import english from 'zod/v4/locales/en.js'
import chinese from 'zod/v4/locales/zh-CN.js'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'

const maxIssuesShown = 8

function describeIssues(error: z.ZodError | undefined): string {
  return (error?.issues ?? [])
    .slice(0, maxIssuesShown)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    .join('; ')
}

/** Refuses a bad value by naming each field and what it allows. `source` names the file that held it. */
export function parseOrRefuse<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  code: string,
  source?: string,
): z.output<Schema> {
  const parsed = schema.safeParse(value)
  if (parsed.success) return parsed.data

  const explain = (locale: typeof english): string =>
    (source ? `${source}: ` : '') +
    describeIssues(schema.safeParse(value, { error: locale().localeError }).error)
  throw new Problem(code, phrase(explain(chinese), explain(english)))
}
