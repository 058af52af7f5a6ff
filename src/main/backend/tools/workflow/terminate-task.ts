import { phrase } from '@shared/phrase'
import { backendWrite } from '../kit/declare'
import { notPossible } from '../kit/refusals'
import { previewDecision, readBackDecision } from './decision'
import { comment, getTodo, taskId } from './task'

export const terminateTask = backendWrite({
  name: 'terminate_task',
  title: phrase('终止流程', 'Terminate a request'),
  description:
    'Rejects a to-do for good and ends its whole request. To let the applicant correct it, use send_back_task.',
  keywords: '终止 否决 彻底拒绝 结束 流程 审批 terminate end reject for good',
  cache: { topics: ['workflow'] },
  arguments: { task_id: taskId, comment },
  async prepare({ task_id, comment }, backend) {
    const todo = await getTodo(backend, task_id)
    if (todo.shows('termination') === false) {
      throw notPossible('此环节不允许终止流程。', 'This step does not allow terminating the request.')
    }
    const effect = phrase(
      '整个申请就此结束，申请人不能再次提交。',
      'The whole request ends, and the applicant cannot submit it again.',
    )
    return {
      preview: {
        ...(await previewDecision(backend, todo, { outcome: 'terminated', comment, effect })),
        destructive: true,
      },
      write: { method: 'POST', path: '/workflow/task/terminationTask', body: { taskId: task_id, comment } },
    }
  },
  readBack: (args, backend) => readBackDecision(backend, args, 'terminated'),
})
