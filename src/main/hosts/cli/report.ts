import type { Arguments, CallRequest } from '@shared/call'

/** The one object that a command which runs a turn prints with `--json`. Scripts depend on it. */
export interface Report {
  conversationId: string | null
  status: 'done' | 'awaiting_approval' | 'awaiting_sign_in' | 'limit' | 'failed'
  answer: string
  approvals: { id: string; tool: string; arguments: Arguments }[]
  usage: { inputTokens: number; outputTokens: number }
  error: string | null
  /** Only in a dry run. */
  calls?: CallRequest[]
}

export function failureReport(error: string): Report {
  const usage = { inputTokens: 0, outputTokens: 0 }
  return { conversationId: null, status: 'failed', answer: '', approvals: [], usage, error }
}
