import { phrase } from '@shared/phrase'
import { id } from '../kit/arguments'
import { backendRead } from '../kit/declare'
import { coded, plain } from '../kit/fields'
import { listResult, pageOf, widePaging } from '../kit/lists'
import type { RecordKind } from '../kit/record-kind'
import { commentField, flowFields, outcomeLabel, readHistory, stepOutcomes, type Step } from './task'

const stepKind: RecordKind<Step> = {
  title: (step) => step.nodeName,
  fields: {
    step: flowFields.step,
    approver: plain('approveName', phrase('办理人', 'Approver')),
    // In a history, this is the step's own outcome rather than the request's status.
    outcome: coded('flowStatus', outcomeLabel, stepOutcomes),
    comment: commentField,
    time: flowFields.time,
  },
}

export const getRequestHistory = backendRead({
  name: 'get_request_history',
  title: phrase('查看审批记录', 'Read a request’s history'),
  description: 'Lists the steps of one request, latest first: who has it now, and who decided what.',
  keywords: '审批记录 审批历史 流程进度 卡在谁 到哪了 approval history trail progress stuck',
  access: { permissions: ['workflow:instance:query'] },
  cache: { topics: ['workflow'] },
  arguments: {
    business_id: id(phrase('单据', 'Request'), undefined, 'From a list of to-dos, handled tasks or requests'),
    ...widePaging,
  },
  run: async (args, backend) =>
    listResult(stepKind, pageOf(await readHistory(backend, args.business_id), args), args, backend),
})
