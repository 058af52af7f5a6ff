import { phrase } from '@shared/phrase'
import { previewDeletion } from '../kit/changes'
import { backendWrite } from '../kit/declare'
import { readBackDeleted } from '../kit/read-back'
import { notPossible } from '../kit/refusals'
import { knownPosts } from '../posts/post'
import { deptId, deptKind } from './dept'
import { findDept, getDeptWithLeader, knownDepts, refuseIfStaffed } from './dept-details'

export const deleteDept = backendWrite({
  name: 'delete_dept',
  title: phrase('删除部门', 'Delete a department'),
  description: 'Deletes a department that has no sub-departments, people or posts.',
  keywords: '删除 撤销 裁撤 部门 remove dissolve department',
  access: { permissions: ['system:dept:remove'] },
  cache: { topics: ['dept'] },
  dependsOn: ['update_user', 'delete_user', 'update_post', 'delete_post', 'update_dept'],
  arguments: { dept_id: deptId },
  async prepare({ dept_id }, backend) {
    const [dept, all, posts] = await Promise.all([
      getDeptWithLeader(backend, dept_id),
      knownDepts(backend),
      knownPosts(backend),
    ])
    const held = [
      ...all.filter(({ parentId }) => parentId === dept_id).map(({ deptName }) => deptName),
      ...posts.filter(({ deptId }) => deptId === dept_id).map(({ postName }) => postName),
    ].join(', ')
    if (held) {
      throw notPossible(
        `「${dept.path}」还有下级部门或岗位：${held}。请先移走或删除它们。`,
        `“${dept.path}” still has sub-departments or posts: ${held}. Move or delete them first.`,
      )
    }
    await refuseIfStaffed(backend, dept)
    return {
      preview: previewDeletion(deptKind, dept),
      write: { method: 'DELETE', path: `/system/dept/${dept_id}` },
    }
  },
  readBack: async ({ dept_id }, backend) =>
    readBackDeleted(deptKind, await findDept(backend, dept_id), backend),
})
