import type { ElicitationAnswer, ServerConfig } from '@shared/contract/mcp'
import type { Problem } from '@shared/problem'
import type { JsonSchema } from '@shared/tool'
import type { Environment, Fetch } from '@main/host'
import type { ServerLog } from './server-log'
import type { SignIn } from './sign-in'

export const maxMessageMebibytes = 16
export const maxMessageBytes = maxMessageMebibytes * 2 ** 20

export type Params = Record<string, unknown>

export interface Progress {
  readonly progress: number
  readonly total?: number
  readonly message?: string
}

export interface RequestOptions {
  readonly signal?: AbortSignal
  readonly onProgress?: (progress: Progress) => void
}

/** One initialised connection, in terms that name nothing of the SDK. It fails only with `Problem`s. */
export interface Session {
  offers(capability: 'tools' | 'resources' | 'prompts'): boolean
  request(method: string, params: Params, options?: RequestOptions): Promise<Params>
  close(): Promise<void>
}

export interface Question {
  readonly message: string
  readonly schema: JsonSchema | null
  readonly url: string | null
}

export interface SessionOptions {
  readonly config: ServerConfig
  readonly env: Environment
  readonly fetch: Fetch
  readonly signIn: SignIn
  readonly log: ServerLog
  readonly startTimeoutMs: number
  /** Gives up the start. */
  readonly signal: AbortSignal
  onListChanged(): void
  onQuestion(question: Question, signal: AbortSignal): Promise<ElicitationAnswer>
  /** It takes no more requests, for a reason other than `close`. */
  onLost(reason: Problem): void
  onClosed(session: Session): void
}
