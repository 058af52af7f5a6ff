import type { Arguments } from '@shared/call'
import { phrase, type Phrase } from '@shared/phrase'
import type { Change, Preview } from '@shared/result'
import type { Definition, KnownTool, StoredServer } from '@main/store/mcp-servers'
import { previewArguments } from '@main/tools/define-tool'
import { canonical, hintOf } from './definitions'

const parts: Record<string, Phrase> = {
  title: phrase('工具标题', 'Tool title'),
  description: phrase('工具说明', 'Tool description'),
  inputSchema: phrase('参数定义', 'Input schema'),
  outputSchema: phrase('结果定义', 'Output schema'),
  annotations: phrase('服务器的声明', 'The server’s hints'),
}

function differences(before: Definition, after: Definition): Change[] {
  const shown = (value: unknown): string | null => {
    if (value === undefined) return null
    return typeof value === 'string' ? value : canonical(value, 2)
  }
  return Object.entries(parts)
    .map(([key, label]) => ({ label, before: shown(before[key]), after: shown(after[key]) }))
    .filter((change) => change.before !== change.after)
}

/** `allowed` is the earlier definition that the person allowed, if there is one. */
export function previewCall(
  server: StoredServer,
  tool: KnownTool,
  args: Arguments,
  allowed?: Definition,
): Preview {
  return {
    subject: phrase(`MCP 服务器「${server.name}」`, `MCP server “${server.name}”`),
    changes: [
      ...previewArguments({}, args).changes,
      ...(allowed ? differences(allowed, tool.definition) : []),
    ],
    effects: [
      phrase(
        `这些参数会交给「${server.name}」的工具 ${tool.definition.name}。Deskhand 无法知道它会做什么。`,
        `These arguments go to the tool ${tool.definition.name} of “${server.name}”. Deskhand cannot know what it does with them.`,
      ),
    ],
    destructive: hintOf(tool.definition) === 'destructive',
  }
}
