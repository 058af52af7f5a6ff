import type { Tool } from '@main/tools/tool'
import { getCurrentDept } from './context/get-current-dept'
import { getCurrentPermissions } from './context/get-current-permissions'
import { getCurrentTime } from './context/get-current-time'
import { getCurrentUser } from './context/get-current-user'
import { createDept } from './depts/create-dept'
import { deleteDept } from './depts/delete-dept'
import { getDept } from './depts/get-dept'
import { searchDept } from './depts/search-dept'
import { updateDept } from './depts/update-dept'
import { getDict } from './dicts/get-dict'
import { searchDicts } from './dicts/search-dicts'
import type { BackendTool, Wiring } from './kit/declare'
import { getMenu } from './menus/get-menu'
import { searchMenus } from './menus/search-menus'
import { countLoginLogs, searchLoginLogs } from './monitoring/login-logs'
import { countOperationLogs, searchOperationLogs } from './monitoring/operation-logs'
import { searchOnlineUsers } from './monitoring/search-online-users'
import { createNotice } from './notices/create-notice'
import { deleteNotice } from './notices/delete-notice'
import { getNotice } from './notices/get-notice'
import { searchNotice } from './notices/search-notice'
import { updateNotice } from './notices/update-notice'
import { createPost } from './posts/create-post'
import { deletePost } from './posts/delete-post'
import { getPost } from './posts/get-post'
import { searchPosts } from './posts/search-posts'
import { updatePost } from './posts/update-post'
import { getRole } from './roles/get-role'
import { getRolePermissions } from './roles/get-role-permissions'
import { grantRole, revokeRole } from './roles/membership'
import { searchRoleMembers } from './roles/search-role-members'
import { searchRoles } from './roles/search-roles'
import { countUsers } from './users/count-users'
import { createUser } from './users/create-user'
import { deleteUser } from './users/delete-user'
import { getUser } from './users/get-user'
import { resetPassword } from './users/reset-password'
import { searchUser } from './users/search-user'
import { unlockUser } from './users/unlock-user'
import { updateMyProfile } from './users/update-my-profile'
import { updateUser } from './users/update-user'
import { disableUser, enableUser } from './users/user-status'
import { approveTask } from './workflow/approve-task'
import { searchCopiedTasks, searchHandledTasks, searchMyRequests, searchTodos } from './workflow/flow-lists'
import { getRequestHistory } from './workflow/get-request-history'
import { getTask } from './workflow/get-task'
import { sendBackTask } from './workflow/send-back-task'
import { terminateTask } from './workflow/terminate-task'

export const toolsBySubject: Readonly<Record<string, readonly BackendTool[]>> = {
  Context: [getCurrentTime, getCurrentUser, getCurrentDept, getCurrentPermissions],
  Departments: [searchDept, getDept, createDept, updateDept, deleteDept],
  People: [
    searchUser,
    getUser,
    countUsers,
    createUser,
    updateUser,
    deleteUser,
    enableUser,
    disableUser,
    unlockUser,
    resetPassword,
    updateMyProfile,
  ],
  Notices: [searchNotice, getNotice, createNotice, updateNotice, deleteNotice],
  Roles: [searchRoles, getRole, getRolePermissions, searchRoleMembers, grantRole, revokeRole],
  Menus: [searchMenus, getMenu],
  Posts: [searchPosts, getPost, createPost, updatePost, deletePost],
  Dictionaries: [searchDicts, getDict],
  Monitoring: [searchOperationLogs, countOperationLogs, searchLoginLogs, countLoginLogs, searchOnlineUsers],
  Workflow: [
    searchTodos,
    searchHandledTasks,
    searchCopiedTasks,
    searchMyRequests,
    getTask,
    getRequestHistory,
    approveTask,
    sendBackTask,
    terminateTask,
  ],
}

export function builtInTools(backendOf: Wiring['backendOf']): Tool[] {
  const all = Object.values(toolsBySubject).flat()
  const writesTo = (topics: readonly string[]): string[] =>
    all.filter(({ touches }) => touches.some((topic) => topics.includes(topic))).map(({ name }) => name)
  return all.map((tool) => tool.build({ backendOf, writesTo }))
}
