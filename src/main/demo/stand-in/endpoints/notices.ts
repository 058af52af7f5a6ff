import type { Notice } from '../../company/company'
import { nextId } from '../../company/ids'
import { type Call, createdNow, type Endpoint } from '../endpoint'
import { among, equals, like, page } from '../lists'
import { crash, nothingChanged, ok, refuse, type Reply } from '../reply'
import { applyGiven, atMost, column, required, withoutTags } from '../validation'
import { findUser, type View } from '../views'
import { labelOf } from './dictionaries'

const title = '通知公告'

export const noticeEndpoints: Endpoint[] = [
  { route: 'GET /system/notice/list', permission: 'system:notice:list', handle: listNotices },
  { route: 'GET /system/notice/:id', permission: 'system:notice:query', handle: getNotice },
  {
    route: 'POST /system/notice',
    permission: 'system:notice:add',
    write: { title, kind: 'add' },
    handle: addNotice,
  },
  {
    route: 'PUT /system/notice',
    permission: 'system:notice:edit',
    write: { title, kind: 'edit' },
    handle: editNotice,
  },
  {
    route: 'DELETE /system/notice/:ids',
    permission: 'system:notice:remove',
    write: { title, kind: 'remove' },
    handle: removeNotices,
  },
]

function findNotice({ tenant }: Call, id: string | undefined): Notice | undefined {
  return tenant.notices.find(({ noticeId }) => noticeId === id)
}

function authorOf(call: Call, { createBy }: Notice): string | null {
  return findUser(call, createBy)?.userName ?? null
}

function noticeView(call: Call, notice: Notice): View {
  return {
    ...notice,
    createBy: call.dialect.id('user', notice.createBy),
    createByName: authorOf(call, notice),
  }
}

function listNotices(call: Call): Reply {
  const { query } = call
  const notices = call.tenant.notices.filter(
    (notice) =>
      like(notice.noticeTitle, query.text('noticeTitle')) &&
      equals(notice.noticeType, query.text('noticeType')) &&
      equals(authorOf(call, notice), query.text('createByName')),
  )
  return page(call, notices, noticeView)
}

function getNotice(call: Call): Reply {
  const notice = findNotice(call, call.query.id('id'))
  return ok(notice && noticeView(call, notice))
}

function readNotice({ body }: Call): Pick<Notice, 'noticeTitle'> & Partial<Notice> {
  const noticeTitle = atMost(50, required(body.text('noticeTitle'), '公告标题'), '公告标题')
  if (withoutTags(noticeTitle) !== noticeTitle) refuse('公告标题不能包含脚本字符')
  return {
    noticeTitle,
    noticeType: column(1, body.text('noticeType')),
    noticeContent: body.text('noticeContent'),
    status: column(1, body.text('status')),
    remark: column(255, body.text('remark')),
  }
}

/** There is no draft: the title is pushed at once, whatever the status. */
function addNotice(call: Call): Reply {
  const {
    noticeTitle,
    noticeType = crash(),
    noticeContent = null,
    status = '0',
    remark = null,
  } = readNotice(call)
  const noticeId = nextId(call.company)
  call.tenant.notices.push({
    ...createdNow(call),
    noticeId,
    noticeTitle,
    noticeType,
    noticeContent,
    status,
    remark,
  })
  const text = `[${labelOf(call, 'sys_notice_type', noticeType)}] ${noticeTitle}`
  const data = { noticeId, noticeTitle, noticeType, noticeContent, status }
  call.afterwards(() => call.state.push.send({ text, type: 'notice', source: 'notice', data }))
  return ok()
}

function editNotice(call: Call): Reply {
  const given = readNotice(call)
  applyGiven(findNotice(call, call.body.id('noticeId')) ?? nothingChanged(), given)
  return ok()
}

function removeNotices({ tenant, query }: Call): Reply {
  const kept = tenant.notices.filter(({ noticeId }) => !among(noticeId, query.ids('ids')))
  if (kept.length === tenant.notices.length) nothingChanged()
  tenant.notices = kept
  return ok()
}
