import { BrowserWindow, type WebContents } from 'electron'
import type { Language } from '@shared/phrase'
import { preloadFile } from '../build-paths'
import { icon } from './icon'
import { contextMenu } from './menus'
import { appAddress } from './session'
import { recallPlacement, rememberPlacement } from './window-placement'

const crashLoopMs = 10_000

/** Turns run in the core, so a new page loses nothing. One that crashes again at once is left, or it would loop. */
function reloadAfterCrash(page: WebContents): void {
  let crashedAt = 0
  page.on('render-process-gone', () => {
    // Not within the event, while Chromium is still clearing the process away.
    if (Date.now() - crashedAt > crashLoopMs) setImmediate(() => page.isDestroyed() || page.reload())
    crashedAt = Date.now()
  })
}

export function createWindow(language: () => Language): BrowserWindow {
  const { bounds, maximized } = recallPlacement()
  const window = new BrowserWindow({
    ...bounds,
    minWidth: 720,
    minHeight: 520,
    title: 'Deskhand',
    icon: icon(64),
    show: false,
    autoHideMenuBar: true,
    webPreferences: {
      preload: preloadFile,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  window.once('ready-to-show', () => {
    if (maximized) window.maximize()
    window.show()
  })
  window.on('close', () => rememberPlacement(window))

  const { webContents } = window
  reloadAfterCrash(webContents)
  // Links leave through the core, which checks them.
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  webContents.on('will-navigate', (event) => {
    if (event.url !== appAddress) event.preventDefault()
  })
  webContents.on('context-menu', (_, { isEditable, selectionText }) => {
    if (isEditable || selectionText) contextMenu(language(), isEditable).popup({ window })
  })
  return window
}

export function bringForward(window: BrowserWindow): void {
  if (window.isDestroyed()) return
  if (window.isMinimized()) window.restore()
  window.show()
  window.focus()
}
