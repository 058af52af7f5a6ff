import { phrase } from '@shared/phrase'
import { backendRead } from '../kit/declare'
import { recordResult } from '../kit/record-kind'
import { deptId, deptKind } from './dept'
import { getDeptWithLeader } from './dept-details'

export const getDept = backendRead({
  name: 'get_dept',
  title: phrase('查看部门', 'Read a department'),
  description:
    'Reads one department, with its parent, leader and contact details. For its people use search_user.',
  keywords: '部门 详情 负责人 电话 department details leader head contact',
  access: { permissions: ['system:dept:query'] },
  cache: { topics: ['dept', 'user'], seconds: 30 },
  arguments: { dept_id: deptId },
  run: async ({ dept_id }, backend) =>
    recordResult(deptKind, await getDeptWithLeader(backend, dept_id), backend.timeZone),
})
