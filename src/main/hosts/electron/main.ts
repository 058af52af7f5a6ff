import { accessSync, constants, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { app, dialog, powerMonitor, shell } from 'electron'
import { problemData } from '@shared/problem'
import { createApp, type App } from '@main/app'
import { unwritable } from '@main/store/store-problem'
import { dataFolder } from '../data-folder'
import { systemLanguage } from '../language'
import { followAppearance } from './appearance'
import { joinDesktop } from './desktop'
import { createElectronFetch } from './electron-fetch'
import { connectWindow } from './ipc'
import { appAddress, lockDownSession, registerAppScheme } from './session'
import { createWindow } from './window'

const demo = process.argv.includes('--demo')
const folder = dataFolder(process.env)

/** Electron allows one instance for each profile, so the demo can be open beside the real account. */
function chooseProfile(): void {
  const profile = join(folder, demo ? 'demo-window' : 'window')
  try {
    mkdirSync(profile, { recursive: true, mode: 0o700 })
    accessSync(profile, constants.W_OK)
  } catch (error) {
    throw unwritable(folder, error as Error)
  }
  app.setPath('userData', profile)
}

function closeOnQuit(core: App): void {
  app.once('will-quit', (event) => {
    event.preventDefault()
    void core.close().finally(() => app.quit())
  })
}

async function start(): Promise<void> {
  chooseProfile()
  if (!app.requestSingleInstanceLock()) return app.quit()
  registerAppScheme()
  const createFetch = createElectronFetch()
  // Windows shows notifications only for an app with an id, which must be the one that its installer registered.
  if (process.platform === 'win32')
    app.setAppUserModelId(app.isPackaged ? 'Deskhand.Desktop' : process.execPath)
  await app.whenReady()

  const core = await createApp({
    dataFolder: folder,
    env: process.env,
    demo,
    hasWindow: true,
    idleSeconds: () => powerMonitor.getSystemIdleTime(),
    createFetch,
    openExternal: (url) => shell.openExternal(url.href),
  })
  closeOnQuit(core)
  lockDownSession()
  const { language, onChange } = await followAppearance(core)

  const window = createWindow(language)
  connectWindow(core, window)
  onChange(joinDesktop(window, language))
  // A reload or a quit during the first load rejects it, and is no fault.
  window.loadURL(appAddress).catch(() => undefined)
}

start().catch(async (error: unknown) => {
  const message = problemData(error).message[systemLanguage()]
  console.error(message)
  await app.whenReady()
  dialog.showErrorBox('Deskhand', message)
  app.exit(1)
})
