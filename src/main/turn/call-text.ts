import type { Call } from '@shared/call'

function outcomeText({ status, result, problem, approval, readBack }: Call): string {
  switch (status) {
    case 'done':
      return readBack === 'differs'
        ? `The backend accepted the change, but the record read back differs from it. Tell the person.\n${result?.text}`
        : (result?.text ?? '')
    case 'failed':
      return `Error: ${problem?.message.en}`
    case 'unknown':
      return `Outcome unknown. Do not repeat this call: look the record up, or tell the person.\n${problem?.message.en}`
    case 'rejected':
      return approval?.rejectionReason
        ? `The person rejected this call, and it did not run. Their reason: ${approval.rejectionReason}`
        : 'The person rejected this call, and it did not run. Do not propose it again unless they ask.'
    case 'expired':
      return 'Nobody approved this call within 7 days, and it did not run.'
    case 'skipped':
      return 'This was a dry run, and the call did not run.'
    case 'cancelled':
      return 'This call was cancelled, and did not run.'
    case 'running':
    case 'delegated':
      return 'This call is still running.'
    case 'proposed':
    case 'pending':
    case 'awaiting_sign_in':
      return 'This call is waiting for the person, and has not run.'
  }
}

/** What a model is told of a call. Every state has a text, so no call is ever left without a result. */
export function callText(call: Call): string {
  const text = outcomeText(call)
  return call.approval?.edited
    ? `The person edited the arguments to those shown in this call.\n${text}`
    : text
}
