import { z } from 'zod'
import { innerTools } from '@shared/agent'
import type { Arguments } from '@shared/call'
import { questionSchema, shapeOf, withoutBlanks } from '@shared/flow'
import type { Identity } from '@shared/identity'
import { phrase } from '@shared/phrase'
import { Problem } from '@shared/problem'
import type { StoredCall } from '../../store/calls'
import { isUndecided, orOvertaken, overtaken } from '../../tools/approval'
import { withoutSecrets } from '../../tools/redaction'
import type { TurnParts } from '../../turn/parts'
import { parseOrRefuse } from '../../validation'

/** Stores the person's answer as the result of the question's call. A bad answer leaves it pending. */
export async function answerQuestion(
  { ledger, secrets }: TurnParts,
  identity: Identity,
  call: StoredCall,
  given: Arguments,
): Promise<void> {
  if (call.tool !== innerTools.askPerson) {
    throw new Problem(
      'not_a_question',
      phrase(
        '这是一项确认，不是问题。请批准或拒绝它。',
        'This is an approval, not a question. Approve or reject it.',
      ),
    )
  }
  if (!isUndecided(call)) throw overtaken(call)
  const asked = questionSchema.parse(call.arguments)
  const whole = withoutSecrets(withoutBlanks({ ...asked.answer, ...given }), secrets)
  const answer = parseOrRefuse(z.strictObject(shapeOf(asked.fields)), whole, 'bad_answer')

  const answered = await ledger.move(identity, call, {
    status: 'done',
    arguments: { ...asked, answer },
    approval: { ...call.approval, approvedAt: Date.now() },
    result: { text: JSON.stringify(answer), blocks: [] },
  })
  orOvertaken(answered)
}
