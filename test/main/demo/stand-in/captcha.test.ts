import { describe, expect, it } from 'vitest'
import { admin, start } from './start'

describe('the captcha', () => {
  it('is a 160 by 60 PNG, whose answer signs in once', async () => {
    const { standIn, anonymous } = await start({ captcha: true })
    const { uuid, img } = await anonymous.data('/auth/code')
    const png = Buffer.from(img, 'base64')
    expect([png.toString('ascii', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
      'PNG',
      160,
      60,
    ])

    const solved = { uuid, code: standIn.captchaAnswer(uuid) }
    expect((await anonymous.login('admin', admin.password, solved)).code).toBe(200)
    expect((await anonymous.login('admin', admin.password, solved)).msg).toBe('验证码已失效')
  })

  it('is spent by a wrong answer', async () => {
    const { standIn, anonymous } = await start({ captcha: true })
    const { uuid } = await anonymous.data('/auth/code')
    expect((await anonymous.login('admin', admin.password, { uuid, code: '99' })).msg).toBe('验证码错误')
    expect(standIn.captchaAnswer(uuid)).toBeUndefined()
  })

  it('is handed out ten times a minute', async () => {
    const { anonymous } = await start({ captcha: true })
    for (let call = 0; call < 10; call++) await anonymous.data('/auth/code')
    expect(await anonymous.get('/auth/code')).toMatchObject({ code: 500, msg: '访问过于频繁，请稍候再试' })
  })
})
