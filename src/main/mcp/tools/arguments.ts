import type { ErrorObject, ValidateFunction } from 'ajv'
import type { Arguments } from '@shared/call'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { JsonSchema } from '@shared/tool'

const maxIssuesShown = 8

/** Throws a `Problem` that names the bad values, or returns those to send. */
export type Checker = (values: Arguments) => Arguments

async function compile({ $schema, ...schema }: JsonSchema): Promise<ValidateFunction | undefined> {
  const { default: Ajv } = /draft-0\d/.test(String($schema))
    ? await import('ajv')
    : await import('ajv/dist/2020')
  // A server's patterns are left to the server: a careless one can hold a regular expression engine for hours.
  const regExp = Object.assign(() => ({ test: () => true }), { code: 'anyPattern' })
  const options = {
    strict: false,
    allErrors: true,
    validateSchema: false,
    validateFormats: false,
    meta: false,
  }
  if (JSON.stringify(schema).includes('"patternProperties"')) return undefined
  try {
    return new Ajv({ ...options, logger: false, code: { regExp } }).compile({ ...schema, $async: false })
  } catch {
    // A schema that we cannot read, such as one with a dangling reference, is for its server to enforce.
    return undefined
  }
}

function describe({ instancePath, message, params }: ErrorObject): string {
  const detail: unknown = params.allowedValues ?? params.allowedValue ?? params.additionalProperty
  const path = instancePath.slice(1).replaceAll('/', '.')
  return [path && `${path}:`, message, detail !== undefined && JSON.stringify(detail)]
    .filter(Boolean)
    .join(' ')
}

export async function checkerFor(schema: JsonSchema): Promise<Checker> {
  const validate = await compile(schema)
  return (values) => {
    if (!validate || validate(values)) return values as Arguments
    // Models write null for an optional argument that they mean to leave out.
    const refused = new Set(validate.errors?.map(({ instancePath }) => instancePath.slice(1)))
    const kept = Object.entries(values as Arguments).filter(
      ([name, value]) => value !== null || !refused.has(name),
    )
    if (validate(Object.fromEntries(kept))) return Object.fromEntries(kept)
    const issues = (validate.errors ?? []).slice(0, maxIssuesShown).map(describe).join('; ')
    throw new Problem('bad_arguments', phrase(`参数不符合要求：${issues}`, issues))
  }
}
