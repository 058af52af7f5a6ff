import axe from 'axe-core'
import { expect, test } from 'vitest'
import { notice, openChat } from './chat-support'
import { unfoldSettings } from './support/settings'

const answer =
  '**提示：**见[说明](https://example.com)。\n\n```js\nconst a = "b" // c\n```\n\n| 甲 |\n|---|\n| 1 |'
const person = (n) => ['create_user', { user_name: `newcomer${n}`, nick_name: `新同事${n}` }]

test.each(['light', 'dark'])(
  'no screen has a serious or critical axe finding in the %s theme',
  async (theme) => {
    const { page, client, say, see, button, model, composer, call, rows } = await openChat([], {
      demo: false,
    })
    await client('settings.update', { theme })
    await page.emulateMedia({ reducedMotion: 'reduce' })
    await page.locator(`html[data-theme=${theme}]`).waitFor()
    await page.evaluate(axe.source)

    const findings = []
    async function check(screen) {
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'] }))
      for (const { id, nodes } of violations.filter(({ impact }) =>
        ['serious', 'critical'].includes(impact),
      )) {
        findings.push(`${screen}: ${id}: ${nodes[0].html.slice(0, 200)}: ${nodes[0].failureSummary}`)
      }
    }
    async function checkOverlay(screen, role) {
      await page.getByRole(role).first().waitFor()
      await check(screen)
      await page.keyboard.press('Escape')
      await page.getByRole('dialog').waitFor({ state: 'detached' })
    }

    await button('试用演示公司').waitFor()
    await check('first run')
    await button('试用演示公司').click()
    await see('今天要办什么？')
    await check('new conversation')

    const [{ user_id }] = await rows('search_user', { keyword: 'xuwei' })
    model.queue(
      {
        reasoning: '想',
        calls: [
          ['search_user', {}],
          ['count_users', { group_by: 'gender' }],
        ],
      },
      answer,
      { status: 401, body: {} },
      { calls: [person(1), person(2), ['update_user', { user_id, phone: '13900000001' }]] },
    )
    await say('查询')
    await see('提示')
    await say('出错')
    await see('这一轮没有完成')
    await say('开账号')
    await page.getByRole('checkbox', { name: '全选' }).click()
    await check('conversation')
    await button('修改').first().click()
    await checkOverlay('edit', 'dialog')
    await composer.press('/')
    await checkOverlay('tool menu', 'option')
    await button('查找').click()
    await checkOverlay('find', 'option')

    await call('create_notice', notice)
    await button('待确认 4').click()
    await button('确认执行').waitFor()
    await check('inbox')

    const pages = await unfoldSettings(page)
    for (const item of await pages.all()) {
      await item.click()
      await page.getByRole('main').getByRole('heading', { level: 1 }).waitFor()
      await page.getByLabel('正在加载').first().waitFor({ state: 'detached' })
      await check(await item.innerText())
    }
    expect(findings).toEqual([])
  },
)
