import { phrase } from '@shared/phrase'
import { deptKind, depts } from '../depts/dept'
import { findDept } from '../depts/dept-details'
import { backendRead } from '../kit/declare'
import { recordResult } from '../kit/record-kind'
import { readProfile } from '../users/profile'

export const getCurrentDept = backendRead({
  name: 'get_current_dept',
  title: phrase('我的部门', 'My department'),
  description: 'Reads the signed-in person’s own department. Use it for "my department" or "our team".',
  keywords: '我的部门 我们部门 本部门 所在部门 my department our team',
  cache: { topics: ['user', 'dept'] },
  arguments: {},
  async run(_args, backend) {
    const { deptId, deptName } = await readProfile(backend)
    if (!deptId) {
      const text = phrase('你不属于任何部门。', 'You belong to no department.')
      return { text: JSON.stringify({ dept_id: null }), blocks: [{ kind: 'text', text }] }
    }
    const dept = depts.canRead(backend) ? await findDept(backend, deptId) : undefined
    return recordResult(deptKind, dept ?? { deptId, deptName: deptName ?? '' }, backend.timeZone)
  },
})
