import { readFileSync } from 'node:fs'
import { chromium } from 'playwright-core'
import { expect, onTestFinished, test } from 'vitest'
import { findBrowser } from '@main/hosts/browser/find-browser'
import { withConnection } from '@main/store/backup-check'
import { databasePath } from '@main/store/open'
import { deskhand, startDeskhand, tempFolder } from '../e2e/support/deskhand'
import { need } from '../e2e/support/need'
import { openWindow } from '../e2e/support/window'
import { startApp } from '../support/app'
import { expectSound } from './support/database'
import { approveAll, noticeTitled, resources, startOffice } from './support/office'
import { isFullSet } from './support/seeds'
import { startWindowProcess } from './support/window-process'

test('a database from a newer version is refused by the window and by commands, and left as it is', async () => {
  const env = { DESKHAND_HOME: tempFolder() }
  const path = databasePath(env.DESKHAND_HOME)
  await deskhand(['backup', 'create'], env)
  await withConnection(path, (db) => db.run(`INSERT INTO migrations VALUES ('999-later')`))
  const bytes = readFileSync(path)

  for (const args of [['tools'], ['--browser', '--no-open']]) {
    expect(await deskhand(args, env)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Upgrade Deskhand'),
    })
  }
  expect(readFileSync(path).equals(bytes)).toBe(true)
})

test(
  'the window and commands write at once, and each write is stored and runs once',
  { timeout: 600_000 },
  async () => {
    const office = await startOffice()
    const env = { ...office.env, DESKHAND_HOME: tempFolder() }
    const { client } = await startWindowProcess(env)
    const titles = []
    const newTitle = () => `n${titles.push(`n${titles.length + 1}`)}`

    async function byCommand() {
      for (let round = 0; round < (isFullSet ? 10 : 1); round++) {
        const asked = await deskhand(
          ['call', 'create_notice', JSON.stringify(noticeTitled(newTitle())), '--json'],
          env,
        )
        expect(await deskhand(['approve', asked.json.approvals[0].id], env)).toMatchObject({ code: 0 })
      }
    }
    let isOver = false
    async function inWindow() {
      while (!isOver) {
        const title = newTitle()
        const { id: conversationId } = await client('conversation.create', { resources, title })
        await client('turn.send', { conversationId, text: `Publish ${title}` })
        expect(await approveAll(client, conversationId)).toMatchObject({ turn: { status: 'done' } })
      }
    }
    await Promise.all([
      inWindow(),
      Promise.all([byCommand(), byCommand(), byCommand()]).finally(() => (isOver = true)),
    ])

    expect(office.writes().toSorted()).toEqual(titles.toSorted())
    const stored = await client('conversation.list', { limit: 500 })
    expect(stored.map(({ status }) => status)).toEqual(titles.slice(0, 500).map(() => 'done'))
    expect(await client('audit.verify', {})).toMatchObject({ ok: true })
    await expectSound(databasePath(env.DESKHAND_HOME))
  },
)

test('a turn whose process is killed does not keep another one waiting', async () => {
  const watcher = await startApp({ demo: false })
  watcher.model.queue({ text: 'Thinking', hang: true })
  const asking = startDeskhand(['ask', 'Hello'], { ...watcher.model.env, DESKHAND_HOME: watcher.dataFolder })
  await expect.poll(() => watcher.model.requests, { timeout: 60_000 }).toHaveLength(1)
  const [{ id }] = await watcher.api('conversation.list', {})
  expect(await watcher.outcome(id)).toMatchObject({ status: 'running' })

  asking.child.kill('SIGKILL')
  await asking.finished
  expect(await watcher.outcome(id)).toMatchObject({ turn: { problem: { code: 'interrupted' } } })
})

test('a renderer that crashes costs neither the turn nor its approval', async () => {
  const executablePath = findBrowser()
  need(executablePath, 'Chrome, Edge or Chromium')
  const office = await startOffice()
  const { address, client } = await startWindowProcess(office.env)
  const browser = await chromium.launch({ executablePath })
  onTestFinished(() => browser.close())
  async function openPage() {
    const page = await browser.newPage({ locale: 'en-US' })
    await page.goto(address.href)
    await page.getByText('Blackout', { exact: true }).click()
    return page
  }
  const { id: conversationId } = await client('conversation.create', { resources, title: 'Blackout' })
  const page = await openPage()
  const session = await page.context().newCDPSession(page)

  await client('turn.send', { conversationId, text: 'Publish n1' })
  await Promise.all([page.waitForEvent('crash'), void session.send('Page.crash').catch(() => undefined)])
  const again = await openPage()
  await again.getByRole('button', { name: /^Approve/ }).click()
  await again.getByText('Done.', { exact: true }).first().waitFor()
  expect(office.writes()).toEqual(['n1'])
})

test.runIf(process.env.ELECTRON_BINARY)(
  'Electron’s window comes back by itself after its renderer crashes',
  async () => {
    const { electron, page } = await openWindow({ demo: true })
    await page.getByRole('textbox').waitFor()
    const bridge = await electron.evaluate(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]
      webContents.forcefullyCrashRenderer()
      return new Promise((resolve) => webContents.once('did-finish-load', resolve)).then(() =>
        webContents.executeJavaScript('typeof window.deskhand.invoke'),
      )
    })
    expect(bridge).toBe('function')
  },
)
