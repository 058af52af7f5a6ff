import { phrase } from '@shared/phrase'
import type { Block } from '@shared/result'
import { backendRead } from '../kit/declare'
import { dataOf, shownFields } from '../kit/record-kind'
import { formNotShown, leaveKind, readForm, webPageOf } from './form'
import { earlierSteps, flowTitle, getTodo, taskId, taskKind } from './task'

export const getTask = backendRead({
  name: 'get_task',
  title: phrase('查看待办', 'Read a to-do'),
  description:
    'Reads one of the signed-in person’s to-dos, with its form and the steps to which it can be sent back.',
  keywords: '待办 详情 表单 申请内容 请假单 task form details request',
  cache: { topics: ['workflow'] },
  arguments: { task_id: taskId },
  async run({ task_id }, backend) {
    const todo = await getTodo(backend, task_id)
    const [form, steps] = await Promise.all([
      readForm(backend, todo),
      todo.shows('back') === false ? [] : earlierSteps(backend, todo),
    ])
    const uri = webPageOf(backend, todo)
    const fields = [...shownFields(taskKind, todo), ...(form ? shownFields(leaveKind, form) : [])]
    const blocks: Block[] = [{ kind: 'record', title: flowTitle(todo), fields }]
    if (!form) blocks.push({ kind: 'text', text: formNotShown })
    if (uri) blocks.push({ kind: 'link', name: flowTitle(todo), uri })
    const data = {
      ...dataOf(taskKind, todo, backend.timeZone),
      form: form ? dataOf(leaveKind, form, backend.timeZone) : formNotShown.en,
      can_send_back_to: steps.map(({ nodeName }) => nodeName),
    }
    return { text: JSON.stringify(data), blocks }
  },
})
