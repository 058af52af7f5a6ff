import { phrase } from '@shared/phrase'
import { backendWrite } from '../kit/declare'
import { notPossible } from '../kit/refusals'
import { notifyInApp, previewDecision, readBackDecision } from './decision'
import { comment, getTodo, taskId } from './task'

export const approveTask = backendWrite({
  name: 'approve_task',
  title: phrase('同意审批', 'Approve a task'),
  description: 'Approves one of the signed-in person’s to-dos, in their name.',
  keywords: '同意 通过 批准 审批 待办 approve accept pass sign off',
  cache: { topics: ['workflow'] },
  arguments: { task_id: taskId, comment },
  async prepare({ task_id, comment }, backend) {
    const todo = await getTodo(backend, task_id)
    if (todo.shows('pop')) {
      throw notPossible(
        '此环节需要选择下一位办理人，请在后台网页的「我的待办」中办理。',
        'At this step the next approver has to be chosen. Handle it on the back office’s web page, under 我的待办.',
      )
    }
    const effect = phrase(
      '申请会进入下一环节并通知其办理人；如果这是最后一环，申请即告通过。',
      'The request goes on to its next step, whose approvers are notified. If this is the last step, it is granted.',
    )
    return {
      preview: await previewDecision(backend, todo, { outcome: 'approved', comment, effect }),
      write: {
        method: 'POST',
        path: '/workflow/task/completeTask',
        body: { taskId: task_id, message: comment, ...notifyInApp },
      },
    }
  },
  readBack: (args, backend) => readBackDecision(backend, args, 'approved'),
})
