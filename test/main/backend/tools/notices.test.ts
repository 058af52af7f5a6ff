import { expect, it } from 'vitest'
import { adminName, unknownId, writes } from '../../../contract/support/contract'
import { uniqueName } from '../../../contract/support/records'
import { changesOf, effectsOf, openDesk } from './support'

writes('notice tools', (on) => {
  const stored = (id) => on.admin.data(`/system/notice/${id}`)

  it('publishes text as text, finds the new id, and undoes by deleting', async () => {
    const desk = await openDesk(on.admin.server)
    const content = 'a < b & <script>alert(1)</script>\n\n  第二段'
    const pending = await desk.propose('create_notice', {
      notice_title: uniqueName(),
      notice_content: content,
    })
    expect(effectsOf(pending.approval.preview)).toMatch(/^The title is pushed to everyone at once[^.]*\.$/)
    expect(await on.admin.rows(`/system/notice/list?noticeTitle=${pending.arguments.notice_title}`)).toEqual(
      [],
    )

    const made = await desk.approve(pending)
    expect(made).toMatchObject({
      readBack: 'matches',
      data: { notice_content: content, notice_type: 'announcement' },
    })
    expect(await stored(made.data.notice_id)).toMatchObject({
      noticeContent:
        '<p>a &lt; b &amp; &lt;script&gt;alert(1)&lt;/script&gt;</p><p><br></p><p>&nbsp; 第二段</p>',
      noticeType: '2',
      createByName: adminName,
    })

    const deleted = await desk.undo(made)
    expect(deleted).toMatchObject({ readBack: 'matches', undo: null, preview: { destructive: true } })
    expect(effectsOf(deleted.preview)).toContain('cannot be undone')
    expect(await stored(made.data.notice_id)).toBeNull()
  })

  it('warns of a title that the person has used, and reads back the newer notice', async () => {
    const { noticeId, noticeTitle } = await on.records.notice()
    const desk = await openDesk(on.admin.server)
    const made = await desk.change('create_notice', {
      notice_title: noticeTitle,
      notice_content: '再次',
      notice_type: '1',
    })
    expect(effectsOf(made.preview)).toContain('already published')
    expect(made.data.notice_id).not.toBe(String(noticeId))
    expect(made.data.notice_type).toBe('notification')
    await desk.undo(made)
  })

  it('changes only what is given, and undoes that', async () => {
    const { noticeId, noticeTitle } = await on.records.notice({ noticeContent: '<p><b>原文</b></p>' })
    const desk = await openDesk(on.admin.server)
    const closed = await desk.change('update_notice', { notice_id: noticeId, status: 'disabled' })
    expect(changesOf(closed.preview)).toEqual({ Status: ['Open', 'Closed'] })
    expect(await stored(noticeId)).toMatchObject({
      noticeTitle,
      status: '1',
      noticeContent: '<p><b>原文</b></p>',
    })
    await desk.undo(closed)
    expect((await stored(noticeId)).status).toBe('0')
  })

  it('puts plain content back as it was', async () => {
    const { noticeId } = await on.records.notice({ noticeContent: '<p>a &lt; b</p>' })
    const desk = await openDesk(on.admin.server)
    await desk.undo(await desk.change('update_notice', { notice_id: noticeId, notice_content: '新文' }))
    expect((await stored(noticeId)).noticeContent).toBe('<p>a &lt; b</p>')
  })

  it('offers no undo that would lose a notice’s formatting', async () => {
    const { noticeId } = await on.records.notice({ noticeContent: '<p><b>原文</b></p>' })
    const desk = await openDesk(on.admin.server)
    const edited = await desk.change('update_notice', { notice_id: noticeId, notice_content: '新文' })
    expect(effectsOf(edited.preview)).toMatch(/formatting.*lost.*cannot be undone/)
    expect(edited).toMatchObject({ undo: null, readBack: 'matches' })
  })

  it('writes nothing if someone changed any field since the preview', async () => {
    const { noticeId, noticeTitle } = await on.records.notice({ noticeContent: '一' })
    const desk = await openDesk(on.admin.server)
    const pending = await desk.propose('update_notice', { notice_id: noticeId, status: 'disabled' })
    await on.admin.must('PUT', '/system/notice', { noticeId, noticeTitle, noticeContent: '二' })
    const { call } = (await desk.app.approve(pending)).rows[0]
    expect(call.status).toBe('pending')
    expect(JSON.stringify(call.approval.preview)).toContain('二')
    expect((await stored(noticeId)).status).toBe('0')
  })

  it('gives the model stored HTML as text, without inline pictures', async () => {
    const html =
      '<h1>Plan</h1><p>周五<b>停电</b><img src="data:image/png;base64,AAAA"></p><script>x()</script>'
    const { noticeId } = await on.records.notice({ noticeContent: html })
    const { data, result } = await (
      await openDesk(on.admin.server)
    ).read('get_notice', { notice_id: noticeId })
    expect(data.notice_content).toBe('Plan\n\n周五停电[image]')
    expect(result.blocks[0].fields).toContainEqual(expect.objectContaining({ format: 'html', value: html }))
  })

  it('lists newest first, and filters by what the backend cannot', async () => {
    const prefix = uniqueName()
    const open = await on.records.notice({ noticeTitle: `${prefix}_a` })
    const closed = await on.records.notice({ noticeTitle: `${prefix}xa`, status: '1' })
    const desk = await openDesk(on.admin.server)
    const titles = async (args) =>
      (await desk.read('search_notice', args)).data.rows.map((row) => row.notice_title)
    expect((await titles({})).filter((title) => title.startsWith(prefix))).toEqual([
      closed.noticeTitle,
      open.noticeTitle,
    ])
    expect(await titles({ keyword: prefix })).toEqual([closed.noticeTitle, open.noticeTitle])
    expect(await titles({ keyword: prefix, status: 'disabled' })).toEqual([closed.noticeTitle])
    expect(await titles({ keyword: `${prefix}_` })).toEqual([open.noticeTitle])
    expect(await titles({ keyword: prefix, to: '2020-01-01' })).toEqual([])
  })

  it('refuses a bad call before any approval, and says what is allowed', async () => {
    const desk = await openDesk(on.admin.server)
    const notice = { notice_title: '标题', notice_content: '内容' }
    expect(await desk.refusal('create_notice', { ...notice, notice_type: 'memo' })).toMatch(
      /notification.*announcement/,
    )
    expect(await desk.refusal('create_notice', { ...notice, notice_title: '<b>急</b>' })).toContain(
      'full-width',
    )
    expect(await desk.refusal('delete_notice', { notice_id: unknownId })).toMatch(
      /^no_such_record.*search_notice/,
    )
    expect(await desk.refusal('get_notice', { notice_id: 2 ** 60 })).toContain('in quotes')
    expect(await desk.refusal('delete_notice', { notice_id: '1,2' })).toMatch(/^bad_arguments/)
  })
})
