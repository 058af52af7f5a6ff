import type { CallRequest } from '@shared/call'
import type { Identity } from '@shared/identity'
import type { ToolResult } from '@shared/result'
import type { Catalogue } from './catalogue'
import { filterTools, type Toolset, type Verdict } from './filter'
import type { Gate } from './gate'
import type { Middleware } from './middleware'
import type { RuleBook } from './rule-book'
import type { Grants } from './tool'

interface Parts {
  readonly catalogue: Catalogue
  readonly gate: Gate
  readonly ruleBook: RuleBook
  readonly middleware: readonly Middleware[]
  grants(identity: Identity): Promise<Grants | null>
}

/** The gate for callers with no conversation and so no resource set: a form's picker, or an MCP client. */
export interface OutsideCaller {
  tools(identity: Identity): Promise<Verdict[]>
  read(identity: Identity, request: CallRequest, caller: string, signal?: AbortSignal): Promise<ToolResult>
}

export function outsideCaller({ catalogue, gate, ruleBook, middleware, grants }: Parts): OutsideCaller {
  async function toolsetOf(identity: Identity): Promise<Toolset> {
    const filter = { wants: () => true, rules: await ruleBook.all(identity), grants: await grants(identity) }
    return filterTools(await catalogue.list(null), filter)
  }
  return {
    tools: async (identity) => [...(await toolsetOf(identity)).verdicts.values()],
    read: async (identity, request, caller, signal = new AbortController().signal) =>
      gate.read(request, { identity, signal, middleware, toolset: await toolsetOf(identity) }, caller),
  }
}
