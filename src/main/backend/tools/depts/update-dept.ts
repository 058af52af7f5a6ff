import { phrase } from '@shared/phrase'
import type { Backend } from '../../backend'
import { changedOnly, effects, inverseUpdate, previewUpdate } from '../kit/changes'
import { disabled, enabled } from '../kit/codes'
import { backendWrite } from '../kit/declare'
import { readBackSaved } from '../kit/read-back'
import { stored } from '../kit/record-kind'
import { notPossible } from '../kit/refusals'
import { checkedPath, deptArguments, deptId, deptKind, deptTree, type Dept } from './dept'
import {
  checkedLeader,
  findDept,
  getDeptWithLeader,
  knownDepts,
  refuseIfStaffed,
  refuseNamesake,
} from './dept-details'

const listed = (all: readonly Dept[]): string => all.map(({ deptName }) => deptName).join(', ')

async function refuseImpossible(
  backend: Backend,
  dept: Dept,
  patch: Partial<Dept>,
  below: Dept[],
): Promise<void> {
  // The backend would accept a child as the parent, and cut the whole branch off the tree.
  if ([dept, ...below].some(({ deptId }) => deptId === patch.parentId)) {
    throw notPossible(
      '不能把部门移到它自己或它的下级部门之下。',
      'A department cannot be moved under itself or one of its own sub-departments.',
    )
  }
  if (patch.status !== disabled) return
  const active = below.filter(({ status }) => status === enabled)
  if (active.length > 0) {
    throw notPossible(
      `请先停用下级部门：${listed(active)}。`,
      `Disable its sub-departments first: ${listed(active)}.`,
    )
  }
  await refuseIfStaffed(backend, dept)
}

export const updateDept = backendWrite({
  name: 'update_dept',
  title: phrase('修改部门', 'Edit a department'),
  description:
    'Changes the given fields of a department: renames it, moves it under another parent, sets its leader, enables or disables it. "" clears a text field.',
  keywords: '修改 改名 调整 移动 停用 启用 部门 负责人 rename move edit department leader',
  access: { permissions: ['system:dept:edit'] },
  cache: { topics: ['dept'] },
  dependsOn: ['update_user', 'delete_user'],
  arguments: {
    dept_id: deptId,
    ...deptArguments,
    dept_name: deptArguments.dept_name.optional(),
    parent_id: deptArguments.parent_id.optional(),
  },
  async prepare(args, backend) {
    const [before, all] = await Promise.all([getDeptWithLeader(backend, args.dept_id), knownDepts(backend)])
    const patch = changedOnly(before, stored(deptKind, args))
    const parentPath = patch.parentId ? await checkedPath(backend, patch.parentId) : before.parentPath
    const after = { ...before, ...patch, ...(await checkedLeader(backend, patch.leader)), parentPath }
    const { deptId, parentId, deptName, orderNum } = after

    const tree = deptTree(all)
    const below = tree.descendants(deptId)
    refuseNamesake(all, parentId, deptName, deptId)
    await refuseImpossible(backend, before, patch, below)
    const woken =
      patch.status === enabled ? tree.lineage(parentId).filter(({ status }) => status === disabled) : []
    const named = woken.length > 0 ? ` (${listed(woken)})` : ''
    const told = effects(
      !!patch.parentId &&
        below.length > 0 &&
        phrase(
          `下级部门会随之移动：${listed(below)}。`,
          `Its sub-departments move with it: ${listed(below)}.`,
        ),
      patch.status === enabled &&
        phrase(
          `同时会启用它所有已停用的上级部门${named}。`,
          `Also enables its parent departments that are disabled${named}.`,
        ),
    )
    return {
      preview: previewUpdate(deptKind, before, after, told),
      write: {
        method: 'PUT',
        path: '/system/dept',
        body: { deptId, parentId, deptName, orderNum, ...patch },
      },
      undo:
        woken.length > 0
          ? undefined
          : inverseUpdate(
              { tool: 'update_dept', arguments: { dept_id: args.dept_id } },
              deptKind,
              before,
              patch,
              backend,
            ),
    }
  },
  readBack: async (args, backend) =>
    readBackSaved(deptKind, await findDept(backend, args.dept_id), args, backend),
})
