import { z } from 'zod'
import type { Arguments, CallRequest } from '@shared/call'
import type { Identity } from '@shared/identity'
import { phrase } from '@shared/phrase'
import type { Preview, ToolResult } from '@shared/result'
import { defineRead, defineWrite, type ArgumentsOf, type Declaration } from '@main/tools/define-tool'
import type { ReadBack, Tool, ToolContext } from '@main/tools/tool'
import type { Backend, Write } from '../../backend'
import { refuseFilteredText } from '../../markup-filter'
import { effects } from './changes'
import { randomPassword } from './password'
import { noReadBack } from './read-back'

export interface Wiring {
  backendOf(identity: Identity): Promise<Backend>
  /** The names of the writes that touch any of these topics. */
  writesTo(topics: readonly string[]): string[]
}

/** A declaration that becomes a tool once it is told where backends come from. */
export interface BackendTool {
  readonly name: string
  /** The topics whose data it changes. */
  readonly touches: readonly string[]
  build(wiring: Wiring): Tool
}

/** The one request that a write sends, and what the person is told about it first. */
export interface Proposal {
  readonly preview: Preview
  readonly write: Write & { readonly body?: object }
  readonly undo?: CallRequest
  /** For a creation, whose inverse is known only once it has been read back. */
  readonly undoneAfterReadBack?: boolean
  /** The account for which a password is made, and added to the body, as the request leaves. */
  readonly passwordFor?: string
}

const noUndo = phrase('此操作无法撤销。', 'This cannot be undone.')

async function backendFor(wiring: Wiring, { identity, signal }: ToolContext): Promise<Backend> {
  return (await wiring.backendOf(identity)).until(signal)
}

/** Models write `""` for a filter that they mean to leave out. In a write it clears a field, and stays. */
function withoutBlanks(args: Arguments): Arguments {
  return Object.fromEntries(Object.entries(args).filter(([, value]) => value !== ''))
}

export function backendRead<Shape extends z.ZodRawShape>(
  declaration: Declaration<Shape> & { run(args: ArgumentsOf<Shape>, backend: Backend): Promise<ToolResult> },
): BackendTool {
  return {
    name: declaration.name,
    touches: [],
    build(wiring) {
      const tool = defineRead({
        access: {},
        // A read that follows a write in one step is meant to see it.
        dependsOn: wiring.writesTo(declaration.cache?.topics ?? []),
        ...declaration,
        run: async (args, context) => declaration.run(args, await backendFor(wiring, context)),
      })
      const { bind } = tool
      return Object.assign(tool, { bind: (args: Arguments) => bind(withoutBlanks(args)) })
    },
  }
}

async function send(
  { write, passwordFor }: Proposal,
  backend: Backend,
  context: ToolContext,
): Promise<ToolResult> {
  if (passwordFor === undefined) await backend.write(write)
  else {
    const password = randomPassword()
    context.showPassword(passwordFor, password)
    await backend.write({ ...write, body: { ...write.body, password } })
  }
  return { text: JSON.stringify({ done: true }), blocks: [] }
}

export function backendWrite<Shape extends z.ZodRawShape>(
  declaration: Declaration<Shape> & {
    prepare(args: ArgumentsOf<Shape>, backend: Backend): Promise<Proposal>
    readBack?(args: ArgumentsOf<Shape>, backend: Backend, preview?: Preview): Promise<ReadBack>
  },
): BackendTool {
  const { name, prepare, readBack } = declaration
  // An old value, such as an empty list of roles, may be one that the backend lets nobody write.
  const isPossible = (undo: CallRequest): boolean =>
    undo.tool !== name || z.strictObject(declaration.arguments).safeParse(undo.arguments).success

  return {
    name,
    touches: declaration.cache?.topics ?? [],
    build: (wiring) =>
      defineWrite({
        access: {},
        ...declaration,
        async prepare(args, context) {
          const backend = await backendFor(wiring, context)
          const proposal = await prepare(args, backend)
          refuseFilteredText(proposal.write)
          const { preview } = proposal
          const undo = proposal.undo && isPossible(proposal.undo) ? proposal.undo : undefined
          const told = effects(
            ...preview.effects,
            !readBack && noReadBack,
            !undo && !proposal.undoneAfterReadBack && noUndo,
          )
          return { preview: { ...preview, effects: told }, undo, run: () => send(proposal, backend, context) }
        },
        readBack:
          readBack &&
          (async (args, context) => readBack(args, await backendFor(wiring, context), context.preview)),
      }),
  }
}
