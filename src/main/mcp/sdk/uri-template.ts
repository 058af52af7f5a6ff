import { UriTemplate } from '@modelcontextprotocol/sdk/shared/uriTemplate.js'

/** Undefined for a template that cannot be read, which is then offered as it is. */
function parse(uri: string): UriTemplate | undefined {
  try {
    return new UriTemplate(uri)
  } catch {
    return undefined
  }
}

export function templateVariables(uri: string): string[] {
  return parse(uri)?.variableNames ?? []
}

export function fillTemplate(uri: string, values: Record<string, string>): string {
  return Object.keys(values).length > 0 ? (parse(uri)?.expand(values) ?? uri) : uri
}
