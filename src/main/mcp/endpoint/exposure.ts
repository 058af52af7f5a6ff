import { z } from 'zod'
import type { CallRequest } from '@shared/call'
import type { OfferedTool } from '@shared/contract/mcp'
import type { Identity } from '@shared/identity'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { ToolResult } from '@shared/result'
import type { Database } from '@main/store/database'
import { Setting } from '@main/store/setting'
import type { Verdict } from '@main/tools/filter'

export interface GateAccess {
  /** The catalogue, with everything switched on. */
  tools(identity: Identity): Promise<readonly Verdict[]>
  read(identity: Identity, request: CallRequest, caller: string, signal?: AbortSignal): Promise<ToolResult>
}

/** What one caller of the endpoint can do. */
export interface Offer {
  tools(): Promise<OfferedTool[]>
  call(request: CallRequest, signal?: AbortSignal): Promise<ToolResult>
}

/** Which read tools each identity lets other programs use. */
export class Exposure {
  readonly #marked: Setting<string[]>
  readonly #gate: GateAccess

  constructor(db: Database, gate: GateAccess) {
    this.#marked = new Setting(db, 'mcp-exposed-tools', z.array(z.string()), [])
    this.#gate = gate
  }

  async candidates(identity: Identity): Promise<(Verdict & { exposed: boolean })[]> {
    const marked = await this.#marked.of(identity).get()
    return (await this.#gate.tools(identity))
      .filter(({ tool, hidden }) => tool.effect === 'read' && !hidden)
      .map((verdict) => ({ ...verdict, exposed: marked.includes(verdict.tool.name) }))
  }

  async mark(identity: Identity, names: readonly string[], exposed: boolean): Promise<void> {
    const reads = new Set((await this.candidates(identity)).map(({ tool }) => tool.name))
    const refused = exposed && names.filter((name) => !reads.has(name)).join(', ')
    if (refused) {
      throw new Problem(
        'cannot_expose',
        phrase(
          `不能开放 ${refused}：只有你能使用的只读工具才可以开放。`,
          `${refused} cannot be exposed: only read tools that you may use can.`,
        ),
      )
    }
    await this.#marked
      .of(identity)
      .update((marked) => [
        ...marked.filter((name) => !names.includes(name)),
        ...(exposed ? new Set(names) : []),
      ])
  }

  offerTo(identity: Identity, caller: string): Offer {
    return {
      tools: async () =>
        (await this.candidates(identity))
          .filter(({ exposed }) => exposed)
          .map(({ tool: { name, description, schema } }) => ({ name, description, schema })),
      call: async (request, signal) => {
        if ((await this.#marked.of(identity).get()).includes(request.tool))
          return this.#gate.read(identity, request, caller, signal)
        throw new Problem(
          'not_exposed',
          phrase(`没有开放名为 ${request.tool} 的工具。`, `No tool named ${request.tool} is exposed.`),
        )
      },
    }
  }
}
