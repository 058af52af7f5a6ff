import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { unfoldSettings } from './support/settings'
import { openWindow } from './support/window'

async function openSettings(name) {
  const window = await openWindow({ demo: true, locale: 'en-US' })
  const { page } = window
  page.setDefaultTimeout(20_000)
  const button = (label) => page.getByRole('button', { name: label, exact: true })
  const row = (text) => page.getByRole('listitem').filter({ hasText: text })
  async function bring(open, fileName, content) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), open.click()])
    await chooser.setFiles({ name: fileName, mimeType: 'text/plain', buffer: Buffer.from(content) })
  }
  await unfoldSettings(page)
  await button(name).click()
  return { ...window, button, row, bring, field: (label) => page.getByLabel(label, { exact: true }) }
}

test('an expert is made, its prompt is compared and rolled back, and it is used in the conversation', async () => {
  const { page, button, field, row, client, errors } = await openSettings('Agents')
  await button('New expert').click()
  await field('Name').fill('Helpdesk')
  await field('Key').fill('helpdesk')
  await field('System prompt').fill('Answer kindly.')
  await field('Temperature').pressSequentially('0.05')
  await button('Add to Its own tools').click()
  await page.keyboard.type('search_*')
  await page.keyboard.press('Enter')
  await page.keyboard.press('Escape')
  await button('Save').click()

  await button('Helpdesk').click()
  expect(await field('Temperature').inputValue()).toBe('0.05')
  await field('System prompt').fill('Answer briefly.')
  await button('Packs').click()
  await button('Agents').click()
  await button('Save').click()
  await button('Helpdesk').click()
  await button('Prompt history').click()
  expect([await page.locator('del').textContent(), await page.locator('ins').textContent()]).toEqual([
    'kindly',
    'briefly',
  ])
  await button('Roll back to this version').click()
  await page.getByText('Version 3').waitFor()
  expect((await client('library.list', {})).agents.at(-1)).toMatchObject({
    prompt: 'Answer kindly.',
    tools: expect.arrayContaining(['search_*']),
  })

  await button('Cancel').click()
  await row('People expert').getByText('On in this conversation').waitFor()
  await row('Helpdesk').getByRole('button', { name: 'Use in this conversation' }).click()
  await button('Switch off Helpdesk').waitFor()
  expect(errors).toEqual([])
})

test('a pack is edited, exported, reset, and imported after a review; a bad one names its field', async () => {
  const { page, button, field, row, bring } = await openSettings('Packs')
  await button('Notices').click()
  await field('Starter prompts').fill('Draft the weekly notice')
  await button('Save').click()
  await row('Notices').getByText('Edited').waitFor()
  const [download] = await Promise.all([page.waitForEvent('download'), button('Export Notices').click()])
  const exported = readFileSync(await download.path(), 'utf8')

  await button('Notices').click()
  await button('Reset').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Reset' }).click()
  await bring(button('Import'), 'bad.json', exported.replace('"maxSteps": 10', '"maxSteps": 0'))
  expect(await page.getByRole('alert').textContent()).toContain('bad.json: experts.0.maxSteps')

  await bring(button('Import'), 'notices.json', exported)
  await page.getByText('Replaces yours').waitFor()
  await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click()
  await button('Notices').click()
  await expect.poll(() => field('Starter prompts').inputValue()).toBe('Draft the weekly notice')
})

test('a skill is imported without the tools that it asks for, and then edited', async () => {
  const { page, button, field, bring, client } = await openSettings('Skills')
  await page.getByText('No skills yet').waitFor()
  await button('Import').click()
  const text =
    '---\nname: leave\ndescription: Leave rules\nallowed-tools: approve_task\n---\nCheck the dates.'
  await bring(page.getByRole('menuitem', { name: 'SKILL.md or zip' }), 'SKILL.md', text)
  await page.getByText('leave: approve_task').waitFor()
  await page.getByRole('dialog').getByRole('button', { name: 'Import' }).click()

  await button('leave').click()
  await field('Instructions').fill('Check the balance.')
  await button('Save').click()
  await expect
    .poll(() => client('skill.get', { key: 'leave' }))
    .toMatchObject({ body: 'Check the balance.', tools: [] })
})

test('a rule set on the tools page holds at once, and a write cannot be allowed', async () => {
  const { page, field, row, client } = await openSettings('Tools')
  expect(await field('Rule for delete_user').getByRole('option', { name: 'Allow' }).isDisabled()).toBe(true)
  await field('Rule for get_menu').selectOption('deny')
  await row('get_menu').getByText('Denied by the rule get_menu').waitFor()
  expect(await client('rule.list', {})).toEqual([{ pattern: 'get_menu', decision: 'deny' }])
  await page.getByRole('button', { name: 'Remove get_menu' }).click()
  await row('get_menu').getByText('On in this conversation').waitFor()
})
