import { readFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { readSheet } from 'read-excel-file/node'
import { beforeEach, expect, test } from 'vitest'
import { listen } from '../support/loopback'
import { root, startProcess, tempFolder } from './support/deskhand'
import { openWindow } from './support/window'

const binary = process.env.ELECTRON_BINARY
beforeEach(({ skip }) => skip(!binary, 'needs ELECTRON_BINARY to name an Electron executable'))

test('the page gets the bridge and nothing of Node, and no permission to spy', async () => {
  const { page } = await openWindow()
  const seen = await page.evaluate(async () => ({
    bridge: Object.keys(window.deskhand),
    node: [typeof require, typeof process],
    camera: (await navigator.permissions.query({ name: 'camera' })).state,
  }))
  expect(seen).toEqual({
    bridge: ['invoke', 'subscribe', 'shell'],
    node: ['undefined', 'undefined'],
    camera: 'denied',
  })
})

test('U4 the page can neither leave nor open a window', async () => {
  const port = await listen(createServer((_, response) => response.end('elsewhere')))
  const { page, electron } = await openWindow()
  const stayed = await page.evaluate(async (address) => {
    const opened = window.open(address)
    location.href = address
    await window.deskhand.invoke('app.about', {})
    return opened === null
  }, `http://127.0.0.1:${port}`)
  const addresses = await electron.evaluate(({ webContents }) =>
    webContents.getAllWebContents().map((one) => one.getURL()),
  )
  expect([stayed, addresses]).toEqual([true, ['deskhand://app/']])
})

test('another window may not call the core', async () => {
  const { electron } = await openWindow()
  const answer = await electron.evaluate(
    async ({ BrowserWindow }, preload) => {
      const other = new BrowserWindow({ show: false, webPreferences: { preload } })
      await other.loadURL('data:text/html,other')
      return other.webContents.executeJavaScript(`deskhand.invoke('app.about', {}).catch(String)`)
    },
    join(root, 'out/preload/index.js'),
  )
  expect(answer).toContain('Only the window of Deskhand')
})

test('a file that the page makes can be saved', async () => {
  const { page, electron } = await openWindow()
  const file = join(tempFolder(), 'saved.csv')
  await electron.evaluate(
    ({ session }, path) =>
      void session.defaultSession.on('will-download', (_, item) => item.setSavePath(path)),
    file,
  )
  await page.evaluate(() =>
    Object.assign(document.createElement('a'), {
      href: URL.createObjectURL(new Blob(['a,b'])),
      download: 'x.csv',
    }).click(),
  )
  await expect.poll(() => readFileSync(file, 'utf8'), { timeout: 10_000 }).toBe('a,b')
})

test('a workbook is written in its worker thread', async () => {
  const { page } = await openWindow()
  const columns = [{ key: 'name', label: { zh: '姓名', en: 'Name' } }]
  const table = { kind: 'table', columns, rows: [{ name: '张伟' }], total: 1 }
  const reply = await page.evaluate((input) => window.deskhand.invoke('export.table', input), {
    table,
    language: 'zh',
  })
  expect(reply).toMatchObject({ ok: true })
  expect(await readSheet(Buffer.from(reply.value.base64, 'base64'))).toEqual([['姓名'], ['张伟']])
})

test('a second start leaves one instance, and the window comes back as it was', async () => {
  const first = await openWindow()
  const second = await startProcess(binary, [root, '--no-sandbox'], { DESKHAND_HOME: first.home }).finished
  expect(second.code).toBe(0)

  const bounds = { x: 30, y: 40, width: 900, height: 600 }
  await first.electron.evaluate(
    ({ BrowserWindow }, to) => BrowserWindow.getAllWindows()[0].setBounds(to),
    bounds,
  )
  await first.close()
  const { electron } = await openWindow({ home: first.home })
  expect(
    await electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds()),
  ).toEqual(bounds)
})

test('the menus follow the language', async () => {
  const { electron, client } = await openWindow()
  const labels = () =>
    electron.evaluate(({ Menu }) => Menu.getApplicationMenu().items.map(({ label }) => label))
  await client('settings.update', { language: 'zh' })
  await expect.poll(labels).toContain('编辑')
  await client('settings.update', { language: 'en' })
  await expect.poll(labels).toContain('Edit')
})

const clickMenu = (electron, ...path) =>
  electron.evaluate(({ Menu }, labels) => {
    const file = Menu.getApplicationMenu().items[0]
    labels
      .reduce((parent, label) => parent.submenu.items.find((item) => item.label.startsWith(label)), file)
      .click()
  }, path)
const isVisible = (electron) =>
  electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isVisible())

test('closed to the tray, it comes back for a quick question with the cursor in a new conversation', async () => {
  const { page, electron } = await openWindow({ demo: true })
  await page.getByRole('button', { name: '设置', exact: true }).click()
  if (process.platform === 'linux') await clickMenu(electron, '关闭窗口后留在托盘')
  await electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
  await expect.poll(() => isVisible(electron)).toBe(false)

  await clickMenu(electron, '快速提问')
  await page.getByRole('textbox', { name: '消息' }).and(page.locator(':focus')).waitFor()
  expect(await isVisible(electron)).toBe(true)
})

test('the chosen shortcut replaces the default, and is remembered', async () => {
  const held = ({ electron }) =>
    electron.evaluate(({ globalShortcut }) =>
      ['Ctrl+Alt+K', 'Ctrl+Shift+Space'].filter((keys) => globalShortcut.isRegistered(keys)),
    )
  const first = await openWindow()
  await clickMenu(first.electron, '快速提问快捷键', 'Ctrl+Shift+Space')
  expect(await held(first)).toEqual(['Ctrl+Shift+Space'])
  await first.close()
  expect(await held(await openWindow({ home: first.home }))).toEqual(['Ctrl+Shift+Space'])
})

test('a data folder that cannot be written is named', async () => {
  const { child } = startProcess(binary, [root, '--no-sandbox'], {
    DESKHAND_HOME: join(root, 'package.json', 'home'),
  })
  let said = ''
  child.stderr.on('data', (text) => (said += text))
  await expect.poll(() => said, { timeout: 30_000 }).toContain('The data folder cannot be written')
  // Its message box waits for a click.
  child.kill('SIGKILL')
})
