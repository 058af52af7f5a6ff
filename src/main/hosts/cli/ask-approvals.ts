import type { Call } from '@shared/call'
import type { ApprovalVerdict } from '@shared/contract/approvals'
import { phrase } from '@shared/phrase'
import { previewText } from './preview-text'
import type { Terminal } from './terminal'

const question = phrase('确认执行？[y 确认 / n 拒绝 / 回车 稍后] ', 'Approve? [y yes / n no / Enter later] ')
const why = phrase('拒绝原因（可不填）：', 'Reason (optional): ')

/** Asks about each in turn. It stops at the first that the person puts off, since later ones may build on it. */
export async function askApprovals(pending: readonly Call[], terminal: Terminal): Promise<ApprovalVerdict[]> {
  const verdicts: ApprovalVerdict[] = []
  for (const call of pending) {
    terminal.note(`\n${previewText(call, terminal.language)}`)
    const seen = { id: call.id, revision: call.revision }
    const answer = (await terminal.question(question))?.trim()
    // Ctrl-C takes back the answers so far: nothing may start to run after it.
    if (answer === undefined) return []

    if (/^(y|yes|是|确认)$/i.test(answer)) verdicts.push({ ...seen, verdict: 'approve', always: false })
    else if (/^(n|no|否|拒绝)$/i.test(answer)) {
      const reason = await terminal.question(why)
      if (reason === undefined) return []
      verdicts.push({ ...seen, verdict: 'reject', reason })
    } else break
  }
  return verdicts
}
