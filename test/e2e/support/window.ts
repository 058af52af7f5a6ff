import { join } from 'node:path'
import { _electron, chromium, type ElectronApplication, type Page } from 'playwright-core'
import { onTestFinished } from 'vitest'
import { createClient, type Client } from '@shared/contract/client'
import { httpPaths } from '@shared/contract/transport'
import { findBrowser } from '@main/hosts/browser/find-browser'
import { need } from './need'
import { cleanEnv, root, startDeskhand, tempFolder, type Env } from './deskhand'

export interface WindowOptions {
  demo?: boolean
  /** The data folder; a new one by default. */
  home?: string
  env?: Env
  /** `zh-CN` by default. */
  locale?: string
}

export interface OpenWindow {
  page: Page
  home: string
  /** Calls the contract of the same running app. */
  client: Client
  /** Uncaught errors, and whatever the content security policy refused. */
  errors: string[]
  electron?: ElectronApplication
  /** Quits the app. The end of the test does so too. */
  close(): Promise<void>
}
type Launched = Omit<OpenWindow, 'home' | 'errors'>

const electronBinary = process.env.ELECTRON_BINARY
const browserPath = findBrowser()

async function inChromium(flags: string[], env: Env, locale: string): Promise<Launched> {
  need(browserPath, 'Chrome, Edge or Chromium')
  const host = startDeskhand(['--browser', '--no-open', ...flags], env)
  const browser = await chromium.launch({ executablePath: browserPath })
  onTestFinished(() => browser.close())
  const address = new URL((await host.printed(/^(.+)\n/))[1])
  const page = await browser.newPage({ locale, viewport: { width: 1280, height: 840 } })
  await page.goto(address.href, { waitUntil: 'commit' })

  const headers = { authorization: `Bearer ${new URLSearchParams(address.hash.slice(1)).get('token')}` }
  const invoke = (route: string, input: unknown) =>
    fetch(new URL(httpPaths.invoke, address), {
      method: 'POST',
      headers,
      body: JSON.stringify({ route, input }),
    })
  return {
    page,
    client: createClient({ invoke: async (route, input) => (await invoke(route, input)).json() }),
    async close() {
      await page.close()
      host.child.kill()
      await host.finished
    },
  }
}

async function inElectron(flags: string[], env: Env, locale: string): Promise<Launched> {
  const electron = await _electron.launch({
    executablePath: electronBinary,
    args: [root, `--lang=${locale}`, ...flags],
    env: cleanEnv({ LANGUAGE: locale.replace('-', '_'), ...env }),
  })
  const close = () => electron.close()
  onTestFinished(close)
  const page = await electron.firstWindow()
  await page.waitForURL('deskhand://app/')
  const invoke = (...call: [string, unknown]) =>
    page.evaluate((args) => window.deskhand.invoke(...args), call)
  return { page, electron, client: createClient({ invoke }), close }
}

/**
 * Opens the built app in Chromium, or in Electron when ELECTRON_BINARY is set. With no browser it skips the
 * test, except under CI. A test that fails leaves a screenshot in test-results/.
 */
export async function openWindow(options: WindowOptions = {}): Promise<OpenWindow> {
  const { demo = false, home = tempFolder(), locale = 'zh-CN' } = options
  const launch = electronBinary ? inElectron : inChromium
  const launched = await launch(demo ? ['--demo'] : [], { ...options.env, DESKHAND_HOME: home }, locale)
  const { page } = launched

  const errors: string[] = []
  page.on('pageerror', (error) => errors.push(error.message))
  page.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) errors.push(message.text())
  })
  onTestFinished(async ({ task }) => {
    if (task.result?.state !== 'fail' || page.isClosed()) return
    await page.screenshot({
      path: join(root, 'test-results', `${task.name.replace(/[^\p{L}\d]+/gu, '-').slice(0, 80)}.png`),
    })
  })
  return { ...launched, home, errors }
}
