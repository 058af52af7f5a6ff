import type { Arguments, CallRequest } from '@shared/call'
import type { Identity } from '@shared/identity'
import type { Phrase } from '@shared/phrase'
import type { ProblemData } from '@shared/problem'
import type { Preview, ToolResult } from '@shared/result'
import type { Effect, JsonSchema } from '@shared/tool'

/** What the backend demands of an account. An empty one still demands a sign-in. */
export interface Access {
  /** All of these. */
  readonly permissions?: readonly string[]
  /** Any one of these. */
  readonly roles?: readonly string[]
  /** Only this backend has the tool. */
  readonly backend?: string
}

/** What the backend granted an account when it last signed in. */
export interface Grants {
  readonly permissions: readonly string[]
  readonly roles: readonly string[]
  /** Which backend granted them. */
  readonly backend?: string
}

/** Where in a conversation a call was made. */
export interface CallPlace {
  readonly conversationId: string
  readonly parentCallId: string | null
  readonly callId: string
}

export interface ToolContext {
  readonly identity: Identity
  /** Null for a read from outside any conversation. */
  readonly place: CallPlace | null
  /** What the person was shown, if the call asked. */
  readonly preview?: Preview
  readonly signal: AbortSignal
  progress(note: Phrase): void
  /** The person sees it once, if the call took effect or may have. */
  showPassword(userName: string, password: string): void
}

export interface ReadBack {
  readonly matches: boolean
  /** The record as it now stands, with the id of a new one. */
  readonly result: ToolResult
  /** The inverse of a creation, which only now is known. */
  readonly undo?: CallRequest
}

/** A call that has been checked against live data and has changed nothing yet. */
export interface Plan {
  /** The same data must give the same preview: a different one tells the gate that the record changed. */
  readonly preview: Preview
  readonly undo?: CallRequest
  /** For a call that may change something, any error but a `Problem` means outcome unknown. */
  run(): Promise<ToolResult>
}

/** A call whose arguments have the right types and ranges. */
export interface BoundCall {
  /** Checks ownership and builds the preview, by reads alone. */
  prepare(context: ToolContext): Promise<Plan>
  readBack?(context: ToolContext): Promise<ReadBack>
}

export interface Tool {
  readonly name: string
  readonly title: Phrase
  /** For the model: when to use it. */
  readonly description: string
  /** Further words by which tool search finds it. */
  readonly keywords?: string
  /** `builtin`, `imported` or `mcp:SERVER`. */
  readonly source: string
  /** The resources that switch it on, besides `tool:NAME`. */
  readonly resources?: readonly string[]
  readonly effect: Effect
  readonly schema: JsonSchema
  readonly access?: Access
  /** Set where the definition can change under the same name. An "always allow" is bound to it. */
  readonly definitionHash?: string
  /** Why it cannot be used now, such as a server that is down. */
  readonly unavailable?: ProblemData
  /** It may run beside the other calls of its step. Reads always may. */
  readonly concurrent?: boolean
  /** It waits for earlier calls of its step to these tools. */
  readonly dependsOn?: readonly string[]
  /** A read's result is kept for `seconds`, or until a write that names one of its topics. */
  readonly cache?: { readonly topics: readonly string[]; readonly seconds?: number }
  /** Throws a `Problem` that names the bad argument and the values it allows. */
  bind(args: Arguments): BoundCall | Promise<BoundCall>
}
