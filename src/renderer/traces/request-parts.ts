export interface RequestPart {
  /** A role, or the type of an item. */
  readonly label: string
  readonly text: string
}

interface Item {
  role?: string
  type?: string
  content?: unknown
  tool_calls?: { function: { name: string; arguments: string } }[]
  tool_call_id?: string
}

interface Body {
  tools?: { name?: string; function?: { name: string } }[]
  instructions?: string
  messages?: Item[]
  input?: Item[]
}

const asText = (value: unknown): string =>
  typeof value === 'string' ? value : JSON.stringify(value, null, 2)

function partOf({ role, type, content, tool_calls = [], tool_call_id: _id, ...rest }: Item): RequestPart {
  const said = Array.isArray(content)
    ? content.map((piece: { text?: string }) => piece.text ?? piece)
    : [content]
  const calls = tool_calls.map(({ function: called }) => `${called.name} ${called.arguments}`)
  const pieces = [...said, ...calls, Object.keys(rest).length > 0 && rest].filter(Boolean)
  return { label: role ?? type ?? '', text: pieces.map(asText).join('\n') }
}

/** A body of either API, laid out for reading. Undefined if blanking a secret has left it no JSON. */
export function readRequest(json: string): { tools: RequestPart[]; messages: RequestPart[] } | undefined {
  try {
    const { tools = [], instructions, messages, input } = JSON.parse(json) as Body
    const prompt = instructions ? [{ role: 'system', content: instructions }] : []
    return {
      tools: tools.map((tool) => ({ label: tool.function?.name ?? tool.name ?? '', text: asText(tool) })),
      messages: [...prompt, ...(messages ?? input ?? [])].map(partOf),
    }
  } catch {
    return undefined
  }
}
