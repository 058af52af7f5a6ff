import { innerTools } from '@shared/agent'
import type { Call } from '@shared/call'
import type { Outcome } from '@shared/contract/turns'
import { phrase, type Phrase } from '@shared/phrase'
import type { ProblemData } from '@shared/problem'
import { exitCodes } from './command'
import type { Narrator } from './narrator'
import { previewText } from './preview-text'
import type { Report } from './report'
import { stopped, type Terminal } from './terminal'

/** A verdict that was not carried out. */
export interface Refusal {
  readonly call: Call
  readonly problem: ProblemData
}

const exitCodeOf: Record<Report['status'], number> = {
  done: exitCodes.done,
  awaiting_approval: exitCodes.waiting,
  awaiting_sign_in: exitCodes.waiting,
  limit: exitCodes.failed,
  failed: exitCodes.failed,
}

const signIn = phrase(
  '需要登录。请在窗口中登录，或设置 DESKHAND_BACKEND_URL、DESKHAND_USERNAME 和 DESKHAND_PASSWORD。',
  'A sign-in is needed. Sign in in the window, or set DESKHAND_BACKEND_URL, DESKHAND_USERNAME and DESKHAND_PASSWORD.',
)

function standing(
  { turn, calls }: Outcome,
  refusal: Refusal | undefined,
): [Report['status'], Phrase | undefined] {
  const stillWaits = refusal?.call.status === 'pending' || refusal?.call.status === 'awaiting_sign_in'
  if (refusal && !stillWaits) return ['failed', refusal.problem.message]

  // However well the model goes on from it, a script must hear of a write that may or may not have happened.
  const unknown = calls.find((call) => call.status === 'unknown')
  const error = (refusal?.problem ?? unknown?.problem ?? turn.problem)?.message
  if (turn.status === 'running' || turn.status === 'stopped') return ['failed', error ?? stopped]
  return [turn.status, error ?? (turn.status === 'awaiting_sign_in' ? signIn : undefined)]
}

function toReport(outcome: Outcome, refusal: Refusal | undefined, terminal: Terminal): Report {
  const { turn, answer, calls, usage } = outcome
  const [status, error] = standing(outcome, refusal)
  return {
    conversationId: turn.conversationId,
    status,
    answer,
    approvals: calls
      .filter((call) => call.status === 'pending')
      .map((call) => ({ id: call.id, tool: call.tool, arguments: call.arguments })),
    usage: { inputTokens: usage.inputTokens, outputTokens: usage.outputTokens },
    error: error ? terminal.say(error) : null,
    ...(turn.kind === 'dry_run' && {
      calls: calls.map((call) => ({ tool: call.tool, arguments: call.arguments })),
    }),
  }
}

const flags = process.argv.includes('--demo') ? ' --demo' : ''

function printApproval(call: Call, terminal: Terminal): void {
  const [approve, reject] = ['approve', 'reject'].map((verb) => `deskhand ${verb} ${call.id}${flags}`)
  terminal.print(previewText(call, terminal.language))
  terminal.print(phrase(`确认：${approve}\n拒绝：${reject}`, `To approve: ${approve}\nTo reject:  ${reject}`))
  if (call.tool !== innerTools.askPerson) return
  const answer = `deskhand flow answer ${call.id} '{"FIELD": VALUE}'${flags}`
  terminal.print(phrase(`回答：${answer}`, `To answer:  ${answer}`))
}

/** Gives the exit code. */
export function printOutcome(
  outcome: Outcome,
  refusal: Refusal | undefined,
  terminal: Terminal,
  narrator: Narrator,
): number {
  const report = toReport(outcome, refusal, terminal)
  if (terminal.json) terminal.printJson(report)
  else {
    terminal.endLine()
    if (report.answer && !narrator.hasTold(report.answer)) terminal.print(report.answer)
    for (const call of report.calls ?? []) terminal.print(`${call.tool} ${JSON.stringify(call.arguments)}`)
    for (const call of outcome.calls) if (call.status === 'pending') printApproval(call, terminal)
    if (report.error) terminal.note(report.error)
    if (outcome.turn.kind === 'flow' && exitCodeOf[report.status] === exitCodes.failed) {
      const goOn = `deskhand flow continue ${report.conversationId}${flags}`
      terminal.note(phrase(`继续：${goOn}`, `To go on: ${goOn}`))
    }
    if (outcome.turn.kind === 'ask') {
      terminal.note(
        phrase(
          `继续对话：--conversation ${report.conversationId}`,
          `To go on: --conversation ${report.conversationId}`,
        ),
      )
    }
  }
  return exitCodeOf[report.status]
}
