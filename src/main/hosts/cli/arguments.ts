import { InvalidArgumentError, Option } from 'commander'
import { argumentsSchema, type Arguments } from '@shared/call'
import { resourceSchema } from '@shared/resource'

export function resourcesOption(): Option {
  return new Option(
    '--use <type:key>',
    'switch on this resource in place of the usual set; may be repeated',
  ).argParser((resource: string, earlier: string[] = []) => {
    const { error } = resourceSchema.safeParse(resource)
    if (error) throw new InvalidArgumentError(`${error.issues[0]?.message}.`)
    return [...new Set([...earlier, resource])]
  })
}

export function nonBlank(text: string): string {
  if (!text.trim()) throw new InvalidArgumentError('It is empty.')
  return text
}

export function jsonObject(text: string): Arguments {
  try {
    return argumentsSchema.parse(JSON.parse(text))
  } catch (error) {
    const cause = error instanceof SyntaxError ? ` (${error.message})` : ''
    throw new InvalidArgumentError(
      `Expected a JSON object such as {"keyword":"admin"}${cause}. Check that your shell keeps the double quotes.`,
    )
  }
}
