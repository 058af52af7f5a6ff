import { phrase } from '@shared/phrase'
import { note } from '../kit/arguments'
import { backendWrite } from '../kit/declare'
import { notPossible } from '../kit/refusals'
import { notifyInApp, previewDecision, readBackDecision } from './decision'
import { comment, earlierSteps, getTodo, taskId } from './task'

export const sendBackTask = backendWrite({
  name: 'send_back_task',
  title: phrase('退回审批', 'Send a task back'),
  description:
    'Rejects a to-do by sending it back, so that it can be corrected and submitted again. This is the usual way to reject.',
  keywords: '退回 驳回 打回 不同意 拒绝 审批 reject return decline',
  cache: { topics: ['workflow'] },
  arguments: {
    task_id: taskId,
    comment,
    to_step: note(
      phrase('退回到', 'Send back to'),
      100,
      'A step’s name from get_task; the applicant if left out',
    ),
  },
  async prepare({ task_id, comment, to_step }, backend) {
    const todo = await getTodo(backend, task_id)
    const steps = todo.shows('back') === false ? [] : await earlierSteps(backend, todo)
    if (steps.length === 0) throw notPossible('此环节不允许退回。', 'This step does not allow sending back.')

    const [target, namesake] = to_step
      ? steps.filter(({ nodeName, nodeCode }) => [nodeName, nodeCode].includes(to_step))
      : steps.slice(-1)
    if (!target || namesake) {
      const choices = steps
        .map(({ nodeName, nodeCode }) => (namesake ? `${nodeName} (${nodeCode})` : nodeName))
        .join(', ')
      throw notPossible(
        `请从这些环节中选择一个：${choices}。`,
        `to_step has to pick out one of these steps: ${choices}.`,
      )
    }
    const effect = phrase(
      `申请会退回到「${target.nodeName}」。`,
      `The request goes back to the step “${target.nodeName}”.`,
    )
    return {
      preview: await previewDecision(backend, todo, { outcome: 'sent_back', comment, effect }),
      write: {
        method: 'POST',
        path: '/workflow/task/backProcess',
        body: { taskId: task_id, nodeCode: target.nodeCode, message: comment, ...notifyInApp },
      },
    }
  },
  readBack: (args, backend) => readBackDecision(backend, args, 'sent_back'),
})
