import { phrase } from '@shared/phrase'
import type { Backend } from '../../backend'
import { previewCreation } from '../kit/changes'
import { disabled } from '../kit/codes'
import { backendWrite } from '../kit/declare'
import { holds } from '../kit/lookup'
import { readBackSaved } from '../kit/read-back'
import { stored } from '../kit/record-kind'
import { notPossible } from '../kit/refusals'
import { joinPath } from '../kit/tree'
import { checkedPath, deptArguments, deptKind, listDepts } from './dept'
import { checkedLeader, childNamed, knownDepts, refuseNamesake, withLeader } from './dept-details'

/** A default that depended on the siblings would change the previews of the others in a batch. */
const defaults = { order_num: 0, status: 'enabled' }

const canUndo = (backend: Backend): boolean => holds(backend, 'system:dept:list', 'system:dept:remove')

export const createDept = backendWrite({
  name: 'create_dept',
  title: phrase('新建部门', 'Create a department'),
  description: 'Creates a department under an existing one. Find parent_id with search_dept.',
  keywords: '新建 新增 成立 添加 部门 小组 add new department team',
  access: { permissions: ['system:dept:add'] },
  cache: { topics: ['dept'] },
  arguments: deptArguments,
  async prepare(args, backend) {
    const body = stored(deptKind, { ...defaults, ...args })
    const [all, parentPath, leader] = await Promise.all([
      knownDepts(backend),
      checkedPath(backend, args.parent_id),
      checkedLeader(backend, args.leader),
    ])
    refuseNamesake(all, args.parent_id, args.dept_name)
    if (all.find(({ deptId }) => deptId === args.parent_id)?.status === disabled) {
      throw notPossible(
        `上级部门「${parentPath}」已停用，请先启用它。`,
        `The parent “${parentPath}” is disabled. Enable it first.`,
      )
    }
    const path = joinPath(parentPath, args.dept_name)
    return {
      preview: previewCreation(deptKind, { ...body, ...leader, parentPath, path }),
      write: { method: 'POST', path: '/system/dept', body },
      undoneAfterReadBack: canUndo(backend),
    }
  },
  async readBack(args, backend) {
    const dept = childNamed(await listDepts(backend), args.parent_id, args.dept_name)
    return readBackSaved(
      deptKind,
      dept && (await withLeader(backend, dept)),
      args,
      backend,
      ({ deptId }) => canUndo(backend) && { tool: 'delete_dept', arguments: { dept_id: deptId } },
    )
  },
})
