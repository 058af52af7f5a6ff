import type { Phrase } from '@shared/phrase'
import type { Change, Preview } from '@shared/result'
import type { ReadBack } from '@main/tools/tool'
import type { Backend } from '../../backend'
import { asContext, effects, isSame } from '../kit/changes'
import { holds } from '../kit/lookup'
import { recordResult } from '../kit/record-kind'
import { formNotShown, leaveKind, readForm, webPageOf } from './form'
import {
  commentField,
  findTodo,
  flowTitle,
  handledKind,
  handledList,
  outcomeLabel,
  readHistory,
  stepOutcomes,
  taskKind,
  type FlowRow,
  type Step,
} from './task'

type Outcome = 'approved' | 'sent_back' | 'terminated'

/** Without it the backend tells nobody that a task has reached them. */
export const notifyInApp = { messageType: ['1'] }

/** Nobody decides blind: the card holds the form, or says that it cannot and where it is. */
export async function previewDecision(
  backend: Backend,
  todo: FlowRow,
  { outcome, comment, effect }: { outcome: Outcome; comment: string | undefined; effect: Phrase },
): Promise<Preview> {
  const form = await readForm(backend, todo)
  const label = (word: Outcome | 'waiting'): Phrase | string => stepOutcomes.label(stepOutcomes.code(word))
  const changes: Change[] = [
    { label: outcomeLabel, before: label('waiting'), after: label(outcome) },
    ...(comment ? [{ label: commentField.label, before: null, after: comment }] : []),
    ...asContext(taskKind, { ...todo, flowStatus: '' }),
    ...(form ? asContext(leaveKind, form) : []),
  ]
  const link = webPageOf(backend, todo)
  return {
    subject: flowTitle(todo),
    changes,
    effects: effects(!form && formNotShown, effect),
    ...(link && { link }),
  }
}

/** The list of handled tasks does not say which task a row was. A request's history does. */
async function stepOfTask(
  backend: Backend,
  taskId: string,
  candidates: readonly Step[],
): Promise<Step | undefined> {
  for (const candidate of candidates) {
    const history = await readHistory(backend, candidate.businessId)
    if (history.some((step) => step.id === candidate.id && step.taskId === taskId)) return candidate
  }
  return undefined
}

export async function readBackDecision(
  backend: Backend,
  { task_id, comment }: { task_id: string; comment?: string },
  outcome: Outcome,
): Promise<ReadBack> {
  const waiting = await findTodo(backend, task_id)
  if (waiting) return { matches: false, result: recordResult(taskKind, waiting, backend.timeZone) }

  const { rows } = await backend.readPage<Step>(handledList, {}, { number: 1, size: 100 })
  const alike = rows.filter(
    (step) => step.flowTaskStatus === stepOutcomes.code(outcome) && isSame(step.message, comment),
  )
  const canTell = holds(backend, 'workflow:instance:query')
  const step = canTell ? await stepOfTask(backend, task_id, alike) : undefined
  if (step) return { matches: true, result: recordResult(handledKind, step, backend.timeZone) }
  const matches = !canTell && alike.length > 0
  const text = JSON.stringify({ task_id, still_waiting: false, outcome: matches ? outcome : 'not as asked' })
  return { matches, result: { text, blocks: [] } }
}
